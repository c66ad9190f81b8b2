/* A library to preload, which makes the local disk fail as the file systems of clusters do. Each variable in the
   environment turns one fault on:

   FLOCK_ERRNO, FSYNC_ERRNO   every such call fails with this number
   STALE_CALL, STALE_TIMES    the first so many calls of this name (statx, open, read, readdir, write or rename) on a
                              checkpoint or its folder fail with ESTALE, and make the folder STALE_WITNESS
   LOSE_RENAME_REPLY          each rename but the first takes place, and then reports ENOENT */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Declares `real`, the function that this one stands in front of. */
#define FIND_REAL(name) \
    __typeof__(name) *real; \
    *(void **)&real = dlsym(RTLD_NEXT, #name)

static int setting(const char *name) {
    const char *value = getenv(name);
    return value ? atoi(value) : 0;
}

static int fail_with(int number) {
    errno = number;
    return -1;
}

static int is_stale(const char *call) {
    static int failures;
    const char *chosen = getenv("STALE_CALL");
    if (!chosen || strcmp(chosen, call) != 0) return 0;
    if (__sync_fetch_and_add(&failures, 1) >= setting("STALE_TIMES")) return 0;
    /* The test looks for this folder, to be sure that the fault took place. */
    mkdir(getenv("STALE_WITNESS"), 0777);
    return 1;
}

static int is_checkpoint(const char *path) {
    return path && strstr(path, ".checkpoint");
}

static int is_open_checkpoint(int file) {
    char link[64], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) > 0 && is_checkpoint(path);
}

int flock(int file, int operation) {
    FIND_REAL(flock);
    return setting("FLOCK_ERRNO") ? fail_with(setting("FLOCK_ERRNO")) : real(file, operation);
}

int fsync(int file) {
    FIND_REAL(fsync);
    return setting("FSYNC_ERRNO") ? fail_with(setting("FSYNC_ERRNO")) : real(file);
}

int statx(int folder, const char *path, int flags, unsigned mask, struct statx *found) {
    FIND_REAL(statx);
    return is_checkpoint(path) && is_stale("statx") ? fail_with(ESTALE) : real(folder, path, flags, mask, found);
}

int open64(const char *path, int flags, ...) {
    FIND_REAL(open64);
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return is_checkpoint(path) && is_stale("open") ? fail_with(ESTALE) : real(path, flags, mode);
}

ssize_t read(int file, void *buffer, size_t len) {
    FIND_REAL(read);
    return is_open_checkpoint(file) && is_stale("read") ? fail_with(ESTALE) : real(file, buffer, len);
}

ssize_t write(int file, const void *buffer, size_t len) {
    FIND_REAL(write);
    return is_open_checkpoint(file) && is_stale("write") ? fail_with(ESTALE) : real(file, buffer, len);
}

struct dirent64 *readdir64(DIR *folder) {
    FIND_REAL(readdir64);
    if (!is_stale("readdir")) return real(folder);
    errno = ESTALE;
    return NULL;
}

int rename(const char *from, const char *to) {
    FIND_REAL(rename);
    static int renames;
    if (is_stale("rename")) return fail_with(ESTALE);
    int status = real(from, to);
    return setting("LOSE_RENAME_REPLY") && renames++ > 0 ? fail_with(ENOENT) : status;
}
