from kitchen_core.ros.process import run_node

run_node("planner_node.node", "PlannerNode")
