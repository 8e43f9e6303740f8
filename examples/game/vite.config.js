// The engine is one module, and a little over the 500 kB at which Vite would remark on it.
export default { build: { chunkSizeWarningLimit: 700 } };
