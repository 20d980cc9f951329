# Something that must outlive a node's restart. The planner stores it and does not read it.
string kind
string step    # The step that it is about; may be empty.
float64 time   # Seconds on the ROS clock.
float64 value
string text
bool lasting   # The latest lasting note of each kind and step returns in the `profile` of the cook's later meals.
