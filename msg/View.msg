# Whether the cameras can see, and whether anything is moving. Sent when it changes.
std_msgs/Header header
bool can_see
bool moving
CameraView[] cameras
