# Whether the cameras can see, and whether anything is moving. Sent when it changes.
std_msgs/Header header
bool can_see
bool moving
bool busy  # Hands are at work, on a step or on anything else. Only told while a meal is being cooked.
CameraView[] cameras
