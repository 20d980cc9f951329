"""The ROS plumbing that the nodes' shells and the tools share."""
