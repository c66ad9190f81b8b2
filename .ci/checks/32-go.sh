# Go calls the installed library through cgo.
source .ci/routes.sh

need_packages golang-go pkg-config
use_installation
cp "$root/examples/go/tour.go" .
[ -z "$(gofmt -l tour.go)" ]
# Go's cache does not notice that pkg-config's answer has changed.
expect_tour env GOCACHE="$work/cache" LD_LIBRARY_PATH="$prefix/lib" go run tour.go
