// The headers compile after the lower-case and unprefixed macros of Qt, windows.h and X11. The standard headers come
// first, as they would with those, since they are not what is tested.
#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

// Qt. Where the real macro is empty, this one is an error, so that no use of it can go unnoticed.
#define slots @
#define signals @
#define emit @
#define foreach @
#define forever @

// windows.h
#define min(a, b) @
#define max(a, b) @
#define near @
#define far @
#define pascal @
#define cdecl @
#define small @
#define hyper @
#define interface @
#define IN @
#define OUT @
#define OPTIONAL @
#define CONST @
#define ERROR @
#define DELETE @
#define IGNORE @
#define INFINITE @

// X11
#define None @
#define Status @
#define Bool @
#define Success @

#include <queens.hpp>
