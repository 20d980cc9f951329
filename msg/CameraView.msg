# What one camera can see.
string OK=ok
string ABSENT=absent
string LATE=late
string DARK=dark
string COVERED=covered
string FROZEN=frozen

string camera  # overhead or egocentric
string state
