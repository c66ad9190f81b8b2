/* An allocator and a pthread_create that fail to order. Link statically, with the options in scarcity.flags. */
#ifndef SCARCITY_H
#define SCARCITY_H

#include "../harness.h"
#include <errno.h>
#include <malloc.h>
#include <pthread.h>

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
int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

/* An alignment of 0 is malloc's. */
static void *allocate(size_t bytes, size_t alignment) {
    void *block = NULL;
    pthread_mutex_lock(&supply_lock);
    supply.allocations++;
    if ((supply.first_refused <= supply.allocations && supply.allocations <= supply.last_refused) ||
        supply.held > supply.cap || bytes > supply.cap - supply.held) {
        supply.refusals++;
    } else if (alignment ? __real_posix_memalign(&block, alignment, bytes) == 0 : (block = __real_malloc(bytes)) != 0) {
        supply.held += malloc_usable_size(block);
        if (supply.held > supply.peak) supply.peak = supply.held;
    }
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
