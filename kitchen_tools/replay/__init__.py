"""Runs the nodes' logic on recordings, without ROS and faster than real time."""
