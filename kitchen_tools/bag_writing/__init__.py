"""Makes a rosbag2 from videos or from stills."""
