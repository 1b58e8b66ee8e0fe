/* Preloaded into a client on a machine that has a GPU, where a call that paragpu
 * failed to intercept would still work. The driver keeps its device files open
 * and its library loaded, so a look as the program ends finds any use of it.
 * A Go program runs no destructor, so the files are also looked for meanwhile. */
#include <glob.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void forbid(const char *text) {
	/* A linker, which Triton runs, may read the library without loading it. */
	if (strstr(text, "/dev/nvidia") || (strstr(text, " r-xp ") && strstr(text, "/libcuda.so") && !strstr(text, "/lib/paragpu/"))) {
		fprintf(stderr, "the client reached NVIDIA's driver by itself: %s\n", text);
		_exit(97);
	}
}

static void check_files(void) {
	char text[4096];
	glob_t files;
	if (glob("/proc/self/fd/*", 0, NULL, &files) != 0) _exit(98);
	for (size_t i = 0; i < files.gl_pathc; i++) {
		ssize_t length = readlink(files.gl_pathv[i], text, sizeof text - 1);
		text[length > 0 ? length : 0] = '\0';
		forbid(text);
	}
	globfree(&files);
}

static void check_mappings(void) {
	char text[4096];
	FILE *maps = fopen("/proc/self/maps", "r");
	if (!maps) _exit(98);
	while (fgets(text, sizeof text, maps)) forbid(text);
	fclose(maps);
}

/* Starting the driver takes far longer than this pause. Reading the mappings
 * so often would slow a program that is being timed. */
static void *keep_checking(void *unused) {
	for (;; usleep(20000)) check_files();
	return unused;
}

__attribute__((constructor)) static void start(void) {
	pthread_t thread;
	if (pthread_create(&thread, NULL, keep_checking, NULL) != 0) _exit(98);
	fputs("watching for NVIDIA's driver\n", stderr);
}

__attribute__((destructor)) static void finish(void) {
	check_files();
	check_mappings();
}
