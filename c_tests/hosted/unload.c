/* Loads, uses and unloads the shared library a thousand times. It must really go each time, and leave nothing behind
   that runs when the thread ends. */
#define _POSIX_C_SOURCE 200809L
#undef NDEBUG
#include <assert.h>
#include <dlfcn.h>
#include <pthread.h>
#include <queens.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rounds = 1000;

static void *cycle(void *path) {
    for (int round = 0; round < rounds; round++) {
        queens_status (*count)(uint32_t, uint64_t *);
        const char *(*last_error)(void);
        uint64_t total;
        void *library = dlopen(path, RTLD_NOW);
        assert(library != NULL);
        *(void **)&count = dlsym(library, "queens_count");
        *(void **)&last_error = dlsym(library, "queens_last_error");
        assert(*last_error() == 0);
        assert(count(8, &total) == QUEENS_OK && total == 92);
        /* Large enough to start threads. */
        if (round % 250 == 0) assert(count(14, &total) == QUEENS_OK && total == 365596);
        assert(count(99, &total) == QUEENS_INVALID_ARGUMENT && strstr(last_error(), "limit") != NULL);
        assert(dlclose(library) == 0 && dlopen(path, RTLD_NOW | RTLD_NOLOAD) == NULL);
    }
    return NULL;
}

/* The arguments are the library and, optionally, another number of rounds. */
int main(int count, char **arguments) {
    pthread_t thread;
    if (count > 2) rounds = atoi(arguments[2]);
    assert(count > 1 && pthread_create(&thread, NULL, cycle, arguments[1]) == 0 && pthread_join(thread, NULL) == 0);
    puts("all checks passed");
    return 0;
}
