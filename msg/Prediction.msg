# What this cook does next, and a plan to the end of the meal.
std_msgs/Header header
string meal       # With `revision`, the state of the meal that this answers.
uint32 revision
Ranked[] next     # Every eligible action, most likely first.
float64 finished  # The chance that the meal is over.
string[] plan
bool refined      # True once the background search has replaced `plan`. It never changes `next`.
