/* An allocator and a pthread_create that fail to order. Link statically, with the options in scarcity.flags. */
#ifndef SCARCITY_H
#define SCARCITY_H

#include "../harness.h"
#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>

static struct {
    /* Allocations so far, and the first and last of them to refuse. */
    size_t allocations, first_refused, last_refused;
    /* Bytes in use, the most that have been, and the most that may be. */
    size_t held, peak, cap;
    size_t refusals;
    /* How many more threads may start, and how many were asked for. */
    size_t threads_left, threads_wanted;
    /* The largest block that realloc has moved. */
    size_t largest_move;
} supply = {0, 0, 0, 0, 0, SIZE_MAX, 0, SIZE_MAX, 0, 0};

static pthread_mutex_t supply_lock = PTHREAD_MUTEX_INITIALIZER;

void *__real_malloc(size_t);
int __real_posix_memalign(void **, size_t, size_t);
void __real_free(void *);
void *__real_mmap(void *, size_t, int, int, int, off_t);
void *__real_mremap(void *, size_t, size_t, int, ...);
int __real_munmap(void *, size_t);
int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

/* Counts a request for more memory, and says whether to grant it. The caller holds the lock. */
static int grants(size_t bytes) {
    supply.allocations++;
    int refuses = (supply.first_refused <= supply.allocations && supply.allocations <= supply.last_refused) ||
                  supply.held > supply.cap || bytes > supply.cap - supply.held;
    supply.refusals += (size_t)refuses;
    return !refuses;
}

static void hold(size_t bytes) {
    supply.held += bytes;
    if (supply.held > supply.peak) supply.peak = supply.held;
}

/* An alignment of 0 is malloc's. */
static void *allocate(size_t bytes, size_t alignment) {
    void *block = NULL;
    pthread_mutex_lock(&supply_lock);
    if (grants(bytes) &&
        (alignment ? __real_posix_memalign(&block, alignment, bytes) == 0 : (block = __real_malloc(bytes)) != 0))
        hold(malloc_usable_size(block));
    pthread_mutex_unlock(&supply_lock);
    return block;
}

void __wrap_free(void *block) {
    pthread_mutex_lock(&supply_lock);
    supply.held -= malloc_usable_size(block);
    pthread_mutex_unlock(&supply_lock);
    __real_free(block);
}

void *__wrap_malloc(size_t bytes) {
    return allocate(bytes, 0);
}

void *__wrap_calloc(size_t count, size_t size) {
    void *block = allocate(count * size, 0);
    return block ? memset(block, 0, count * size) : NULL;
}

/* Always copies, as the slowest allocators do. */
void *__wrap_realloc(void *old, size_t bytes) {
    size_t had = malloc_usable_size(old);
    void *block = allocate(bytes, 0);
    if (block && old) {
        memcpy(block, old, had < bytes ? had : bytes);
        __wrap_free(old);
        pthread_mutex_lock(&supply_lock);
        if (had > supply.largest_move) supply.largest_move = had;
        pthread_mutex_unlock(&supply_lock);
    }
    return block;
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t bytes) {
    return (*block = allocate(bytes, alignment)) ? 0 : ENOMEM;
}

/* The library maps its large buffers itself, from the same supply. So many more mappings may be made or grown. */
static size_t mappings_left = SIZE_MAX;

static int grants_mapping(size_t bytes) {
    if (mappings_left == 0) return 0;
    mappings_left--;
    return grants(bytes);
}

void *__wrap_mmap(void *address, size_t bytes, int access, int kind, int file, off_t offset) {
    pthread_mutex_lock(&supply_lock);
    void *block = grants_mapping(bytes) ? __real_mmap(address, bytes, access, kind, file, offset) : MAP_FAILED;
    if (block != MAP_FAILED) hold(bytes);
    pthread_mutex_unlock(&supply_lock);
    return block;
}

void *__wrap_mremap(void *old, size_t had, size_t bytes, int flags, ...) {
    pthread_mutex_lock(&supply_lock);
    void *block = grants_mapping(bytes - had) ? __real_mremap(old, had, bytes, flags) : MAP_FAILED;
    if (block != MAP_FAILED) hold(bytes - had);
    pthread_mutex_unlock(&supply_lock);
    return block;
}

int __wrap_munmap(void *block, size_t bytes) {
    pthread_mutex_lock(&supply_lock);
    supply.held -= bytes;
    pthread_mutex_unlock(&supply_lock);
    return __real_munmap(block, bytes);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *), void *argument) {
    supply.threads_wanted++;
    if (supply.threads_left == 0) return EAGAIN;
    supply.threads_left--;
    return __real_pthread_create(thread, attributes, start, argument);
}

/* The tests save thousands of checkpoints, and need not wait for the disk. */
int __wrap_fsync(int file) {
    return file < 0;
}

#endif
