/**/perception:
  ros__parameters:
    device: cuda
/**/planner:
  ros__parameters:
    device: cuda
