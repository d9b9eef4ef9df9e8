// `launcher MC_SO`: starts a simulator build with no window. It runs until the app calls `quit`.
#include <dlfcn.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include "screen.h"

static void on_abort(txScreen *screen, int status) {
	fprintf(stderr, "XS aborted with status %d\n", status);
	exit(1);
}

static void on_format(txScreen *screen) {}

static void on_start(txScreen *screen, double interval) {}

int main(int count, char *words[]) {
	static txScreen screen = {.abort = on_abort, .formatChanged = on_format, .start = on_start};
	void *image = dlopen(words[1], RTLD_NOW);
	if (!image) return fprintf(stderr, "%s\n", dlerror()), 1;
	((txScreenLaunchProc)dlsym(image, "fxScreenLaunch"))(&screen);
	g_main_loop_run(g_main_loop_new(NULL, FALSE));
}
