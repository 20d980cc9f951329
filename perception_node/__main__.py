from kitchen_core.ros.process import run_node

run_node("perception_node.node", "PerceptionNode")
