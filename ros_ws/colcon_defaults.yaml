# The package is the folder above this one.
build:
  base-paths: [..]
test:
  base-paths: [..]
