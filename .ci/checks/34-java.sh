# Java calls the installed library through JNA.
source .ci/routes.sh

command -v javac >/dev/null || need_packages default-jdk-headless
need_packages libjna-java
use_installation
cp "$root/examples/java/Tour.java" .
expect_tour env LD_LIBRARY_PATH="$prefix/lib" java -cp /usr/share/java/jna.jar Tour.java
