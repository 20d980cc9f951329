# One action in a meal. Times are seconds on the ROS clock.
string SEEN=seen
string CONFIRMED=confirmed
string REJECTED=rejected

string id           # The id of its ActionEvents.
string action
string step         # The step that it counts for; empty for an action outside the recipe.
float64 start
float64 end         # Equal to `start` while it is under way.
bool under_way
float64 confidence
string status       # Seen, or confirmed or rejected through `correct`.
