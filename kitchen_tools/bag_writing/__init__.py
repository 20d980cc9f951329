"""Makes a rosbag2 from videos or from stills."""

ENCODINGS = (
    *("jpeg", "png", "rgb8", "bgr8", "rgba8", "bgra8", "mono8", "mono16", "yuyv", "uyvy", "nv12", "nv21"),
    *("bayer_rggb8", "bayer_bggr8", "bayer_gbrg8", "bayer_grbg8"),
)
