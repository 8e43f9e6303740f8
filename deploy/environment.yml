# The compiler and libraries that ./run takes wherever it has no apt of Debian 12 or 13.
name: noguess
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - cli11
  - icu
  - libabseil
  - libboost-devel >=1.81
  - libgrpc
  - libpq
  - libprotobuf
  - libsqlite
  - nlohmann_json
  - openssl >=3
  - prometheus-cpp
  - pugixml
  - tzdata
  - utfcpp
  - zlib
  # For the tests.
  - benchmark
  - gmock
  - grpcio
  - gtest
  - protobuf
  - python
