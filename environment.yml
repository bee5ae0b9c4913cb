# The compiler and libraries. ./run installs these in .env/, each group when a task first needs it.
name: fbmlab
channels:
  - conda-forge
dependencies:
  # group: program
  - gxx_linux-64=14
  - cmake>=3.28
  - ninja
  - glfw=3.5
  - glad=0.1.36
  - glm=1.0
  - imgui=1.92.3
  - implot=0.17
  - libgl-devel
  - libegl-devel
  - libopengl-devel
  - libdeflate=1
  - zlib-ng=2
  - openexr=3
  - cli11=2
  - nlohmann_json=3.12
  - tomlplusplus=3
  - eigen=5
  - glslang=16
  - libexif=0.6
  - fontconfig=2
  - freetype=2
  - xorg-libx11
  - xorg-xorgproto
  - font-ttf-source-code-pro
  - font-ttf-roboto
  # group: tests
  - gtest=1.17
  - rapidcheck
  - libpng=1.6
  - zlib=1.3
  # group: lint
  - clang-format=22
  - clang-tools=22
  - clang-22 # for its headers, which clang-tidy needs
  - shellcheck=0.11
  - biome=2.4
  - typescript=5.9
