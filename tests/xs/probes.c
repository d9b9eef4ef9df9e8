// What a script may ask of the XS machine that runs it. It compiles into both XS 13.3 and the SDK's image.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "xsAll.h"

#define PAINT 0xa5

static void answer(txMachine *the, double value) {
	if (value != value) mxResult->kind = XS_UNDEFINED_KIND;
	else if (value == (txInteger)value) fxInteger(the, mxResult, (txInteger)value);
	else fxNumber(the, mxResult, value);
}

static void print(txMachine *the) {
	puts(fxToString(the, mxArgv(0)));
}

static void quit(txMachine *the) {
	exit(0);
}

// The next number on standard input, so that a tape of any length costs the machine no memory.
static void next(txMachine *the) {
	double value;
	if (fread(&value, sizeof value, 1, stdin) != 1) mxUnknownError("the tape has run out");
	answer(the, value);
}

static void slots(txMachine *the) {
	answer(the, the->currentHeapCount);
}

static void chunkBytes(txMachine *the) {
	answer(the, the->currentChunksSize);
}

static void collect(txMachine *the) {
	fxCollectGarbage(the);
}

// The stack was painted at the start. Regular expressions borrow its far end, so the unused part is the longest run.
static void deepestStack(txMachine *the) {
	long run = 0, longest = 0, deepest = the->stackTop - the->stackBottom;
	for (txSlot *slot = the->stackBottom; slot < the->stackTop; slot++) {
		run = slot->kind == (txKind)PAINT ? run + 1 : 0;
		if (run > longest) longest = run, deepest = the->stackTop - slot - 1;
	}
	answer(the, deepest);
}

// The meter counts byte codes between `meterOn` and `meterOff`. The SDK's release build has none.
#ifdef mxMetering
#define METER_INDEX the->meterIndex
#else
#define METER_INDEX 0
#endif
static double metered;
static int meterIsOn;
static txU4 meterWhenOn;

static double meterNow(txMachine *the) {
	return metered + (meterIsOn ? (txU4)(METER_INDEX - meterWhenOn) : 0);
}

// It returns its argument, so that a wrapper can end with `return meterOn(result)`.
static void meterOn(txMachine *the) {
	if (mxArgc) *mxResult = *mxArgv(0);
	if (!meterIsOn) meterWhenOn = METER_INDEX;
	meterIsOn = 1;
}

static void meterOff(txMachine *the) {
	metered = meterNow(the);
	meterIsOn = 0;
}

static void meter(txMachine *the) {
	answer(the, meterNow(the));
}

static void define(txMachine *the, char *name, txCallback function) {
	txID id = fxID(the, name);
	fxNewHostFunction(the, function, 0, id, XS_NO_ID);
	mxPush(mxGlobal);
	fxSetID(the, id);
	mxPop();
}

void install_probes(txMachine *the) {
	define(the, "print", print);
	define(the, "quit", quit);
	define(the, "nextOnTape", next);
	define(the, "slotsInUse", slots);
	define(the, "chunkBytesInUse", chunkBytes);
	define(the, "collectGarbage", collect);
	define(the, "deepestStack", deepestStack);
	define(the, "meterOn", meterOn);
	define(the, "meterOff", meterOff);
	define(the, "meter", meter);
	memset(the->stackBottom, PAINT, (the->stack - the->stackBottom) * sizeof(txSlot));
}
