# The Python package installs from a wheel, from the sdist and from git, passes its tests, and is lint-free and typed.
source .ci/routes.sh

python3 -m venv venv
source venv/bin/activate
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_COMPILE=0 PYTHONDONTWRITEBYTECODE=1
pip install -q auditwheel build hatchling mypy numpy pytest ruff
cp "$root/examples/tour.py" .
make_repository
(cd repository && ruff check -q && ruff format -q --check && mypy)

unoptimised python -m build --no-isolation --sdist --wheel --outdir dist repository >/dev/null
wheel=$(echo dist/libqueens-*-py3-none-manylinux_*.whl)
# auditwheel works the platform out for itself.
tag=${wheel##*-}
[[ $(auditwheel show "$wheel" | tr -s ' \n' ' ') == *"consistent with the following platform tag: \"${tag%.whl}\""* ]]

without_rust=(env PATH="$VIRTUAL_ENV/bin")
"${without_rust[@]}" pip install -q --no-index "$wheel"
expect_tour "${without_rust[@]}" python tour.py
[ "$("${without_rust[@]}" queens count 8)" = 92 ]
mypy --strict tour.py
python "$root/examples/exercises/exercises.py" | diff "$root/examples/exercises/output.txt" -

# The tests need a library at full speed, and CMake has built one.
use_installation
cp "$prefix/lib/libqueens.so" "$(python -c 'import queens; print(*queens.__path__)')"
pytest -q -p no:cacheprovider "$root/python/tests"

for origin in dist/libqueens-*.tar.gz "git+$git_url"; do
    pip uninstall -qy libqueens
    # An sdist's files look old, so cargo would trust what it built before.
    (cd repository && cargo clean --release -p queens)
    unoptimised pip install -q --no-cache-dir "$origin"
    expect_tour python tour.py
    [ "$(venv/bin/queens count 8)" = 92 ]
done
