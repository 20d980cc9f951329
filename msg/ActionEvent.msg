# An action started or finished. Only `action` is required.
string STARTED=started
string FINISHED=finished

std_msgs/Header header  # When it happened; zero means now.
string action
string phase "started"
float64 confidence 1.0
string id               # Shared by an action's start and finish. An event that arrives twice counts once.
string meal             # The meal that it belongs to; empty means the current one.
