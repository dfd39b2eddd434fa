// Preloaded into child processes, so that a test run that is killed leaves none behind.
process.on('disconnect', () => process.exit(1));
process.channel?.unref();
