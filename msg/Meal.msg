# The meal being cooked, or the last one. Times are seconds on the ROS clock.
string COOKING=cooking
string FINISHED=finished
string ABANDONED=abandoned

string id
uint32 revision    # Rises with every change.
string cook
string kitchen
Recipe recipe
string state
float64 start
float64 end        # 0 while cooking.
Entry[] entries    # In the order that they started.
string[] left_out  # Ids of the steps that the cook chose not to do.
Note[] notes
Note[] profile     # Lasting notes from this cook's earlier meals.
