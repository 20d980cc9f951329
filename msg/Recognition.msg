# What the sampled frames of one moment show, before tracking.
std_msgs/Header header
Ranked[] ranking  # Every action of the recipe, most likely first.
float64 none      # The chance that they show none of them.
