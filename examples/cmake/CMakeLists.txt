# A project that uses queens: an installed copy, or with -DQUEENS_GIT_URL=..., one that it fetches and builds.
cmake_minimum_required(VERSION 3.21)
project(tour C CXX)

if(QUEENS_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(queens GIT_REPOSITORY "${QUEENS_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(queens)
else()
  find_package(queens 0.1 REQUIRED)
endif()

add_executable(tour_c ../tour.c)
target_link_libraries(tour_c PRIVATE queens::queens)

add_executable(tour_static ../tour.c)
target_link_libraries(tour_static PRIVATE queens::static)

add_executable(tour_cpp ../tour.cpp)
target_compile_features(tour_cpp PRIVATE cxx_std_17)
target_link_libraries(tour_cpp PRIVATE queens::queens)
