# ROS's wheels and ONNX Runtime have no build for a later Python yet.
VERSION := $(file <.python-version)
PYTHON ?= python$(VERSION)
VENV := .venv
ROBOT := .venv-robot
# What pip compiles or copies. The Python packages are installed in place, so editing them needs no new install.
BUILT_FROM := .python-version pyproject.toml constraints.txt package.xml CMakeLists.txt $(wildcard cmake/* msg/* srv/* action/* config/* launch/*.py)
TORCH := $(shell grep '^torch==' constraints.txt)

# A sourced ROS or another environment's ROS wheels would be mixed up with those in $(VENV).
unexport PYTHONPATH AMENT_PREFIX_PATH CMAKE_PREFIX_PATH ROS_DISTRO _ROS_WHEELS_BOOTSTRAP_COMPLETE
export ROS_AUTOMATIC_DISCOVERY_RANGE := LOCALHOST

.PHONY: install demo test lint reference robot pins

install: $(VENV)/installed
	$(VENV)/bin/kitchen-assistant doctor --download --only models

demo: $(VENV)/installed
	$(VENV)/bin/kitchen-assistant demo

test: install
	$(VENV)/bin/pytest

lint: $(VENV)/installed
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy

# Writes config/assistant.yaml and docs/reference.md from the declarations.
reference: $(VENV)/installed
	$(VENV)/bin/python -m kitchen_tools.reference

# Installs the models' libraries, and no ROS wheel, beside the robot's own ROS. Run colcon from this environment.
robot: PYTHON = python3
robot:
	@PYTHONPATH='$(PYTHONPATH)' $(PYTHON) -c 'import rclpy' || { echo 'Source ROS, and set PYTHON to the one that it was built for'; exit 1; }
	$(PYTHON) -m venv --system-site-packages $(ROBOT)
	$(call cpu_torch,$(ROBOT))
	$(PYTHON) -c "import tomllib; print(*(d for d in tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'] if not d.startswith('ros-')), sep='\n')" > $(ROBOT)/requirements.txt
	$(ROBOT)/bin/pip install -r $(ROBOT)/requirements.txt

pins:
	$(VENV)/bin/pip freeze --exclude-editable --exclude kitchen-assistant --exclude setuptools | grep '==' | grep -Ev '^(nvidia-|cuda-|triton=)' | sed 's/+cpu//' > constraints.txt

$(VENV)/installed: $(BUILT_FROM)
	test -x $(VENV)/bin/pip || $(PYTHON) -m venv $(VENV)
	@$(VENV)/bin/python -V | grep -qF ' $(VERSION).' || { echo '$(VENV) is not Python $(VERSION): delete it, and try again'; exit 1; }
	$(call cpu_torch,$(VENV))
	$(VENV)/bin/pip install -c constraints.txt -e '.[dev,metrics]'
	touch $@

# With no NVIDIA GPU, takes PyTorch's CPU build, from pip's own sources or else from PyTorch's, and saves some gigabytes.
define cpu_torch
	command -v nvidia-smi >/dev/null || test -e /etc/nv_tegra_release \
		|| $(1)/bin/pip install --no-deps '$(TORCH)+cpu' 2>/dev/null \
		|| $(1)/bin/pip install --no-deps '$(TORCH)+cpu' --index-url https://download.pytorch.org/whl/cpu \
		|| echo 'No CPU build of PyTorch was found, so the usual one will be installed.'
endef
