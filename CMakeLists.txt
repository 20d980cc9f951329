cmake_minimum_required(VERSION 3.20)
project(kitchen_assistant)

if(SKBUILD)
  include(cmake/ros_from_wheels.cmake)
endif()

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(sensor_msgs REQUIRED)
find_package(std_msgs REQUIRED)

file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES action_msgs sensor_msgs std_msgs)

# The ROS wheels' Python targets name include folders that they do not ship.
get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported INCLUDE REGEX "__rosidl_generator_py$")
foreach(target ${imported})
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  foreach(folder ${folders})
    if(NOT EXISTS ${folder})
      set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
    endif()
  endforeach()
endforeach()

# CMake refuses to export NumPy's include folder from a virtual environment inside the checkout.
set_target_properties(${PROJECT_NAME}__rosidl_generator_py PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")

if(SKBUILD)
  # pip installs the Python packages itself, and a wheel may land in any environment.
  set(python [[$(dirname "$0")/../../bin/python3]])
else()
  # The interpreter that ran colcon is the one that has the models' libraries.
  set(python ${Python3_EXECUTABLE})
  install(DIRECTORY kitchen_core perception_node planner_node feedback_node kitchen_tools
    DESTINATION ${PYTHON_INSTALL_DIR} PATTERN __pycache__ EXCLUDE)
endif()

function(install_executable name module destination)
  configure_file(cmake/executable.in executables/${name} @ONLY)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/executables/${name} DESTINATION ${destination})
endfunction()

foreach(node perception_node planner_node feedback_node)
  install_executable(${node} ${node} lib/${PROJECT_NAME})
endforeach()
foreach(tool dashboard player recorder)
  install_executable(${tool} kitchen_tools.${tool} lib/${PROJECT_NAME})
endforeach()
if(NOT SKBUILD)
  install_executable(kitchen-assistant kitchen_tools bin)
endif()

install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
