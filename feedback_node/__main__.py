from kitchen_core.ros.process import run_node

run_node("feedback_node.node", "FeedbackNode")
