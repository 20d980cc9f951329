# Points CMake at the ROS that pip put into the build environment.
set(Python3_EXECUTABLE ${Python_EXECUTABLE})
execute_process(
  COMMAND ${Python3_EXECUTABLE} -c "import ament_package, pathlib; print(pathlib.Path(ament_package.__path__[0]).parents[3])"
  OUTPUT_VARIABLE ros_prefix OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
list(PREPEND CMAKE_PREFIX_PATH ${ros_prefix})
set(ENV{AMENT_PREFIX_PATH} ${ros_prefix})
# Without this, the wheel would drop colcon's setup scripts into the root of the user's environment.
set(AMENT_CMAKE_ENVIRONMENT_GENERATION OFF CACHE BOOL "")
