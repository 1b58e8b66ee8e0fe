library cuda 4 libcuda.so.1 driver with(cudart)
headers cuda.h cudaProfiler.h

# One soname serves every release, so each signature has a suffix of its own.
# The first forms that took 32-bit sizes are not served.

# Names for the statuses that a guest may have to give with no server to ask.
status CUDA_SUCCESS 0
status CUDA_ERROR_INVALID_VALUE 1
status CUDA_ERROR_NOT_INITIALIZED 3
status CUDA_ERROR_DEVICE_UNAVAILABLE 46
status CUDA_ERROR_NO_DEVICE 100
status CUDA_ERROR_INVALID_DEVICE 101
status CUDA_ERROR_LAUNCH_FAILED 719
status CUDA_ERROR_NOT_SUPPORTED 801

handle texref CUtexref null part(module)
handle surfref CUsurfref null part(module)
handle green CUgreenCtx null lasting
handle resources CUdevResourceDesc null lasting

struct CUuuid {
	bytes char[16]
}

struct CUdevprop {
	maxThreadsPerBlock i32
	maxThreadsDim i32[3]
	maxGridSize i32[3]
	sharedMemPerBlock i32
	totalConstantMemory i32
	SIMDWidth i32
	memPitch i32
	regsPerBlock i32
	clockRate i32
	textureAlign i32
}

struct CUexecAffinityParam {
	type enum
	param u8[4]
}

struct CUDA_ARRAY_DESCRIPTOR {
	Width usize
	Height usize
	Format enum
	NumChannels u32
}

struct CUDA_ARRAY3D_DESCRIPTOR {
	Width usize
	Height usize
	Depth usize
	Format enum
	NumChannels u32
	Flags u32
}

struct CUDA_ARRAY_SPARSE_PROPERTIES {
	tileExtent u8[12]
	miptailFirstLevel u32
	miptailSize u64
	flags u32
	reserved u32[4]
}

struct CUDA_ARRAY_MEMORY_REQUIREMENTS {
	size usize
	alignment usize
	reserved u32[4]
}

struct CUDA_TEXTURE_DESC {
	addressMode enum[3]
	filterMode enum
	flags u32
	maxAnisotropy u32
	mipmapFilterMode enum
	mipmapLevelBias f32
	minMipmapLevelClamp f32
	maxMipmapLevelClamp f32
	borderColor f32[4]
	reserved i32[12]
}

struct CUDA_RESOURCE_VIEW_DESC {
	format enum
	width usize
	height usize
	depth usize
	firstMipmapLevel u32
	lastMipmapLevel u32
	firstLayer u32
	lastLayer u32
	reserved u32[16]
}

struct CUDA_MEMSET_NODE_PARAMS {
	dst u64
	pitch usize
	value u32
	elementSize u32
	width usize
	height usize
}

struct CUgraphEdgeData {
	from_port u8
	to_port u8
	type u8
	reserved u8[5]
}

struct CUmemPoolPtrExportData {
	reserved u8[64]
}

struct CUmulticastObjectProp {
	numDevices u32
	size usize
	handleTypes u64
	flags u64
}

struct CUtensorMap {
	opaque u64[16]
}

struct CUipcEventHandle {
	reserved char[64]
}

struct CUipcMemHandle {
	reserved char[64]
}

# A CUmemLocation by value, which only guest rules see.
struct location {
	type enum
	id i32
}

linked CUmemLocation 8 Location
linked CUmemAccessDesc 12 Access
linked CUmemPoolProps 88 PoolProps
linked CUmemAllocationProp 32 MemoryProps
linked CUDA_RESOURCE_DESC 144 Resource
linked CUarrayMapInfo 96 ArrayMapping
linked CUDA_MEMCPY3D 200 Copy3D
linked CUlaunchConfig 56 LaunchConfig
linked CUDA_KERNEL_NODE_PARAMS_v1 56 OldKernelNode
linked CUDA_KERNEL_NODE_PARAMS 72 KernelNode
linked CUDA_HOST_NODE_PARAMS 16 HostNode
linked CUDA_BATCH_MEM_OP_NODE_PARAMS 32 BatchNode
linked CUDA_MEM_ALLOC_NODE_PARAMS 120 AllocationNode
linked CUgraphNodeParams 256 Node
linked CUDA_GRAPH_INSTANTIATE_PARAMS 32 Instantiation
linked CUgraphExecUpdateResultInfo 24 UpdateResult

# The bytes in an attribute's value. Those that are left out hold handles.
table launchBytes 1=32 2=4 3=4 4=12 5=4 6=4 8=4 9=2 10=4 11=12 13=16 14=4 16=4
table poolBytes 1=4 2=4 3=4 4=8 5=8 6=8 7=8 8=8
table pointerBytes 2=4 3=8 4=8 5=16 6=4 7=8 8=4 10=4 11=8 12=8 13=4 14=8 15=4 16=4 18=8 19=8 20=8 21=4
# The entries in a tensor's strides, and in its corners, by its rank.
table strides 1=0 2=1 3=2 4=3 5=4
table corners 3=1 4=2 5=3

# Errors, versions and entry points
10 cuGetErrorString(error enum, pStr out string) early cached guest(describeError)
11 cuGetErrorName(error enum, pStr out string) early cached guest(describeError)
12 cuInit(Flags u32) early local(initialise)
13 cuDriverGetVersion(driverVersion out i32) early cached host(cudart.driverVersion)
14 cuGetProcAddress(symbol ptr, pfn ptr, cudaVersion i32, flags u64) native
15 cuGetProcAddress_v2(symbol ptr, pfn ptr, cudaVersion i32, flags u64, symbolStatus ptr) native
16 cuGetExportTable(ppExportTable ptr, pExportTableId ptr) native hint
17 cuProfilerStart()
18 cuProfilerStop()
19 cuLogsCurrent(iterator_out out u32, flags u32)
20 cuLogsDumpToMemory(iterator inout u32, buffer inout char[size], size inout usize, flags u32)
21 cuLogsDumpToFile(iterator ptr, pathToFile ptr, flags u32) local(cudart.dumpLogs)

# Devices
40 cuDeviceGet(device ptr, ordinal i32) local(device)
41 cuDeviceGetCount(count ptr) local(cudart.deviceCount)
42 cuDeviceGetByPCIBusId(dev ptr, pciBusId ptr) local(cudart.deviceOnBus)
43 cuDeviceGetName(name inout char[len], len i32, dev device)
44 cuDeviceGetPCIBusId(pciBusId inout char[len], len i32, dev device)
45 cuDeviceGetLuid(luid out char[8], deviceNodeMask out u32, dev device)
46 cuDeviceGetAttribute(pi out i32, attrib enum, dev device) cached host(cudart.attribute)
47 cuDeviceGetUuid(uuid out CUuuid, dev device) cached
48 cuDeviceGetUuid_v2(uuid out CUuuid, dev device) cached
49 cuDeviceTotalMem_v2(bytes out usize, dev device) cached
50 cuDeviceGetTexture1DLinearMaxWidth(maxWidthInElements out usize, format enum, numChannels u32, dev device) cached
51 cuDeviceGetExecAffinitySupport(pi out i32, type enum, dev device) cached
52 cuDeviceGetProperties(prop out CUdevprop, dev device) cached
53 cuDeviceComputeCapability(major out i32, minor out i32, dev device) cached
54 cuDeviceGetHostAtomicCapabilities(capabilities out u32[count], operations in enum[count], count u32, dev device) @13.0..
55 cuFlushGPUDirectRDMAWrites(target enum, scope enum)

# Contexts
70 cuDevicePrimaryCtxRetain(pctx ptr, dev device) local(retainPrimary)
71 cuDevicePrimaryCtxRelease(dev device) local(releasePrimary)
72 cuDevicePrimaryCtxRelease_v2(dev device) local(releasePrimary)
73 cuDevicePrimaryCtxReset(dev device) local(resetPrimary)
74 cuDevicePrimaryCtxReset_v2(dev device) local(resetPrimary)
75 cuDevicePrimaryCtxSetFlags(dev device, flags u32) guest(cudart.changeFlags)
76 cuDevicePrimaryCtxSetFlags_v2(dev device, flags u32) guest(cudart.changeFlags)
77 cuDevicePrimaryCtxGetState(dev device, flags out u32, active out i32) guest(primaryState) quick
78 cuCtxCreate_v2(pctx ptr, flags u32, dev device) together local(createContext)
79 cuCtxCreate_v3(pctx ptr, paramsArray ptr, numParams i32, flags u32, dev device) together local(createContext)
80 cuCtxCreate_v4(pctx ptr, ctxCreateParams ptr, flags u32, dev device) together local(createContext)
81 cuCtxDestroy(ctx context) local(destroyContext)
82 cuCtxDestroy_v2(ctx context) local(destroyContext)
83 cuCtxAttach(pctx ptr, flags u32) local(attachContext)
84 cuCtxDetach(ctx context) local(detachContext)
85 cuCtxPushCurrent(ctx context) local(pushContext)
86 cuCtxPushCurrent_v2(ctx context) local(pushContext)
87 cuCtxPopCurrent(pctx ptr) local(popContext)
88 cuCtxPopCurrent_v2(pctx ptr) local(popContext)
89 cuCtxSetCurrent(ctx context) local(setContext)
90 cuCtxGetCurrent(pctx ptr) local(currentContext) quick
91 cuCtxGetDevice(device ptr) local(contextDevice)
92 cuCtxGetDevice_v2(device ptr, ctx context) @13.0.. local(contextDevice)
93 cuCtxSynchronize() local(synchronizeContext)
94 cuCtxSynchronize_v2(ctx context) @13.0.. local(synchronizeContext)
95 cuCtxSetLimit(limit enum, value usize) blocks
96 cuCtxGetStreamPriorityRange(leastPriority out i32, greatestPriority out i32) cached
97 cuCtxGetFlags(flags out u32)
98 cuCtxSetFlags(flags u32) guest(cudart.changeFlags)
99 cuCtxGetId(ctx context, ctxId out u64)
100 cuCtxGetLimit(pvalue out usize, limit enum)
101 cuCtxGetCacheConfig(pconfig out enum)
102 cuCtxSetCacheConfig(config enum)
103 cuCtxGetApiVersion(ctx context, version out u32)
104 cuCtxResetPersistingL2Cache()
105 cuCtxGetExecAffinity(pExecAffinity out CUexecAffinityParam, type enum)
106 cuCtxGetSharedMemConfig(pConfig out enum)
107 cuCtxSetSharedMemConfig(config enum)
108 cuCtxRecordEvent(hCtx context, hEvent event)
109 cuCtxWaitEvent(hCtx context, hEvent event) work

# Green contexts. A CUdevResource has 144 bytes, and the driver checks them.
120 cuGreenCtxCreate(phCtx out green, desc resources, dev device, flags u32) together
121 cuGreenCtxDestroy(hCtx free green) guest(destroyGreen)
122 cuCtxFromGreenCtx(pContext out context, hCtx green)
123 cuGreenCtxRecordEvent(hCtx green, hEvent event)
124 cuGreenCtxWaitEvent(hCtx green, hEvent event)
125 cuStreamGetGreenCtx(hStream stream, phCtx out green)
126 cuGreenCtxGetId(greenCtx green, greenCtxId out u64) @13.0..
127 cuGreenCtxStreamCreate(phStream new stream, greenCtx green, flags u32, priority i32)
128 cuDeviceGetDevResource(device device, resource out u8[144], type enum)
129 cuCtxGetDevResource(hCtx context, resource out u8[144], type enum)
130 cuGreenCtxGetDevResource(hCtx green, resource out u8[144], type enum)
131 cuDevSmResourceSplitByCount(result inout u8[144*nbGroups], nbGroups inout u32, input in u8[144], remaining inout u8[144], useFlags u32, minCount u32)
132 cuDevResourceGenerateDesc(phDesc out resources, resources in u8[144*nbResources], nbResources u32)

# Peers
150 cuDeviceCanAccessPeer(canAccessPeer out i32, dev device, peerDev device) cached guest(cudart.canAccessPeer)
151 cuDeviceGetP2PAttribute(value out i32, attrib enum, srcDevice device, dstDevice device) cached
152 cuDeviceGetP2PAtomicCapabilities(capabilities out u32[count], operations in enum[count], count u32, srcDevice device, dstDevice device) @13.0..
153 cuCtxEnablePeerAccess(peerContext context, Flags u32) together guest(enablePeerAccess)
154 cuCtxDisablePeerAccess(peerContext context)

# Modules and libraries
170 cuModuleLoad(module ptr, fname ptr) local(loadModuleFile)
171 cuModuleLoadData(module ptr, image ptr) local(loadModule)
172 cuModuleLoadDataEx(module ptr, image ptr, numOptions u32, options ptr, optionValues ptr) local(loadModule)
173 cuModuleLoadFatBinary(module ptr, fatCubin ptr) local(loadModule)
174 cuModuleUnload(hmod module) local(cudart.unload)
175 cuLibraryUnload(library library) local(cudart.unload)
176 cuModuleGetLoadingMode(mode out enum)
177 cuModuleGetFunctionCount(count out u32, mod module)
178 cuModuleGetTexRef(pTexRef out texref, hmod module, name string)
179 cuModuleGetSurfRef(pSurfRef out surfref, hmod module, name string)
180 cuModuleGetFunction(hfunc ptr, hmod module, name ptr) local(moduleFunction)
181 cuModuleEnumerateFunctions(functions out function[numFunctions], numFunctions u32, mod module)
182 cuModuleGetGlobal_v2(dptr ptr, bytes ptr, hmod module, name ptr) together local(cudart.variable)
183 cuLibraryGetGlobal(dptr ptr, bytes ptr, library library, name ptr) together local(cudart.variable)
184 cuLibraryGetManaged(dptr ptr, bytes ptr, library library, name ptr) together local(cudart.managedVariable)
185 cuLibraryLoadData(library ptr, code ptr, jitOptions ptr, jitOptionsValues ptr, numJitOptions u32, libraryOptions ptr, libraryOptionValues ptr, numLibraryOptions u32) local(cudart.loadLibrary)
186 cuLibraryLoadFromFile(library ptr, fileName ptr, jitOptions ptr, jitOptionsValues ptr, numJitOptions u32, libraryOptions ptr, libraryOptionValues ptr, numLibraryOptions u32) local(cudart.loadLibraryFile)
187 cuLibraryGetKernel(pKernel out kernel, library library, name string) guest(cudart.libraryKernel)
188 cuLibraryEnumerateKernels(kernels out kernel[numKernels], numKernels u32, lib library)
189 cuLibraryGetKernelCount(count out u32, lib library)
190 cuLibraryGetModule(pMod out module, library library)

# Linking
210 cuLinkCreate(numOptions u32, options ptr, optionValues ptr, stateOut ptr) local(createLink)
211 cuLinkCreate_v2(numOptions u32, options ptr, optionValues ptr, stateOut ptr) local(createLink)
212 cuLinkAddData(state link, type enum, data ptr, size usize, name ptr, numOptions u32, options ptr, optionValues ptr) local(linkData)
213 cuLinkAddData_v2(state link, type enum, data ptr, size usize, name ptr, numOptions u32, options ptr, optionValues ptr) local(linkData)
214 cuLinkAddFile(state link, type enum, path ptr, numOptions u32, options ptr, optionValues ptr) local(linkFile)
215 cuLinkAddFile_v2(state link, type enum, path ptr, numOptions u32, options ptr, optionValues ptr) local(linkFile)
216 cuLinkComplete(state link, cubinOut ptr, sizeOut ptr) local(completeLink)
217 cuLinkDestroy(state free link)

# Kernels and functions
230 cuKernelGetFunction(pFunc ptr, kernel kernel) local(cudart.functionOf)
231 cuKernelGetLibrary(pLib out library, kernel kernel)
232 cuKernelGetAttribute(pi out i32, attrib enum, kernel kernel, dev device)
233 cuKernelSetCacheConfig(kernel kernel, config enum, dev device)
234 cuKernelSetAttribute(attrib enum, val i32, kernel kernel, dev device) guest(setKernelAttribute)
235 cuKernelGetName(name out string, hfunc kernel) cached
236 cuKernelGetParamInfo(kernel kernel, paramIndex usize, paramOffset out usize, paramSize out usize) cached
237 cuFuncGetName(name out string, hfunc function) cached
238 cuFuncGetParamInfo(func function, paramIndex usize, paramOffset out usize, paramSize out usize) cached
239 cuFuncSetAttribute(hfunc function, attrib enum, value i32) guest(cudart.setFunctionAttribute)
240 cuFuncSetCacheConfig(hfunc function, config enum) async
241 cuFuncGetAttribute(pi out i32, attrib enum, hfunc function)
242 cuFuncSetSharedMemConfig(hfunc function, config enum)
243 cuFuncGetModule(hmod out module, hfunc function)
244 cuFuncIsLoaded(state out enum, function function)
245 cuFuncLoad(function function)
246 cuOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks out i32, func function, blockSize i32, dynamicSMemSize usize) cached
247 cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks out i32, func function, blockSize i32, dynamicSMemSize usize, flags u32) cached
248 cuOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize out usize, func function, numBlocks i32, blockSize i32) cached
249 cuOccupancyMaxPotentialBlockSize(minGridSize out i32, blockSize out i32, func function, blockSizeToDynamicSMemSize null, dynamicSMemSize usize, blockSizeLimit i32) cached guest(bestBlockSize)
250 cuOccupancyMaxPotentialBlockSizeWithFlags(minGridSize out i32, blockSize out i32, func function, blockSizeToDynamicSMemSize null, dynamicSMemSize usize, blockSizeLimit i32, flags u32) cached guest(bestBlockSize)
251 cuOccupancyMaxPotentialClusterSize(clusterSize out i32, func function, config in CUlaunchConfig)
252 cuOccupancyMaxActiveClusters(numClusters out i32, func function, config in CUlaunchConfig)

# Launches
270 cuLaunchKernel(f function, gridDimX u32, gridDimY u32, gridDimZ u32, blockDimX u32, blockDimY u32, blockDimZ u32, sharedMemBytes u32, hStream stream, kernelParams ptr, extra ptr) local(launch)
271 cuLaunchKernelEx(config ptr, f function, kernelParams ptr, extra ptr) local(cudart.launchConfigured)
272 cuLaunchCooperativeKernel(f function, gridDimX u32, gridDimY u32, gridDimZ u32, blockDimX u32, blockDimY u32, blockDimZ u32, sharedMemBytes u32, hStream stream, kernelParams ptr) local(launchCooperative)
273 cuLaunchHostFunc(hStream stream, fn callback, userData address) async work guest(cudart.launchHostFunction)
274 cuFuncSetBlockShape(hfunc function, x i32, y i32, z i32)
275 cuFuncSetSharedSize(hfunc function, bytes u32)
276 cuParamSetSize(hfunc function, numbytes u32)
277 cuParamSeti(hfunc function, offset i32, value u32)
278 cuParamSetf(hfunc function, offset i32, value f32)
279 cuParamSetTexRef(hfunc function, texunit i32, hTexRef texref)
280 cuParamSetv(hfunc function, offset i32, ptr in u8[numbytes], numbytes u32)
281 cuLaunch(f function) work
282 cuLaunchGrid(f function, grid_width i32, grid_height i32) work
283 cuLaunchGridAsync(f function, grid_width i32, grid_height i32, hStream stream) work

# Memory
300 cuMemGetInfo_v2(free out usize, total out usize) memory
301 cuMemAlloc_v2(dptr ptr, bytesize usize) local(allocate)
302 cuMemAllocPitch_v2(dptr ptr, pPitch ptr, WidthInBytes usize, Height usize, ElementSizeBytes u32) local(allocatePitched)
303 cuMemAllocManaged(dptr ptr, bytesize usize, flags u32) local(allocateManaged)
304 cuMemFree_v2(dptr dev) blocks guest(cudart.free)
305 cuMemAllocHost_v2(pp ptr, bytesize usize) local(cudart.hostAlloc)
306 cuMemHostAlloc(pp ptr, bytesize usize, Flags u32) local(cudart.hostAlloc)
307 cuMemFreeHost(p ptr) local(cudart.freeHost)
308 cuMemHostGetDevicePointer_v2(pdptr ptr, p ptr, Flags u32) local(cudart.hostDevicePointer)
309 cuMemHostGetFlags(pFlags ptr, p ptr) local(cudart.hostFlags)
310 cuMemHostRegister(p ptr, bytesize usize, Flags u32) together local(cudart.register)
311 cuMemHostRegister_v2(p ptr, bytesize usize, Flags u32) together local(cudart.register)
312 cuMemHostUnregister(p ptr) local(cudart.unregister)
313 cuMemGetAddressRange_v2(pbase out address, psize out usize, dptr dev) guest(addressRange)
314 cuPointerGetAttribute(data inout u8[pointerBytes(attribute)], attribute enum, ptr dev) guest(pointerAttribute)
315 cuPointerGetAttributes(numAttributes u32, attributes ptr, data ptr, ptr dev) local(pointerAttributes)
316 cuPointerSetAttribute(value in u8[4], attribute enum, ptr dev) guest(setPointerAttribute)

# Managed memory
330 cuStreamAttachMemAsync(hStream stream, dptr dev, length usize, flags u32) local(cudart.attach)
331 cuMemAdvise(devPtr dev, count usize, advice enum, device device) hint local(cudart.advise)
332 cuMemAdvise_v2(devPtr dev, count usize, advice enum, location location) hint local(cudart.advise)
333 cuMemPrefetchAsync(devPtr dev, count usize, dstDevice device, hStream stream) hint local(cudart.prefetch)
334 cuMemPrefetchAsync_v2(devPtr dev, count usize, location location, flags u32, hStream stream) hint local(cudart.prefetch)
335 cuMemPrefetchBatchAsync(dptrs ptr, sizes ptr, count usize, prefetchLocs ptr, prefetchLocIdxs ptr, numPrefetchLocs usize, flags u64, hStream stream) @13.0.. hint local(cudart.prefetchBatch)
336 cuMemDiscardAndPrefetchBatchAsync(dptrs ptr, sizes ptr, count usize, prefetchLocs ptr, prefetchLocIdxs ptr, numPrefetchLocs usize, flags u64, hStream stream) @13.0.. hint local(cudart.prefetchBatch)
337 cuMemDiscardBatchAsync(dptrs ptr, sizes ptr, count usize, flags u64, hStream stream) @13.0.. hint local(cudart.discardBatch)
338 cuMemRangeGetAttribute(data ptr, dataSize usize, attribute enum, devPtr dev, count usize) local(cudart.rangeAttribute)
339 cuMemRangeGetAttributes(data ptr, dataSizes ptr, attributes ptr, numAttributes usize, devPtr dev, count usize) local(cudart.rangeAttributes)

# Virtual memory
350 cuMemAddressReserve(ptr out address, size usize, alignment usize, addr dev, flags u64) together guest(reserve)
351 cuMemMap(ptr dev, size usize, offset usize, handle memory, flags u64) guest(mapMemory)
352 cuMemUnmap(ptr dev, size usize) blocks guest(unmapMemory)
353 cuMemAddressFree(ptr dev, size usize) guest(notOurs)
354 cuMemSetAccess(ptr dev, size usize, desc in CUmemAccessDesc[count], count usize) guest(notOurs)
355 cuMemRetainAllocationHandle(handle out memory, addr dev) guest(notOurs)
356 cuMemCreate(handle out memory, size usize, prop in CUmemAllocationProp, flags u64) memory
357 cuMemRelease(handle memory)
358 cuMemGetAccess(flags out u64, location in CUmemLocation, ptr dev)
359 cuMemGetAllocationPropertiesFromHandle(prop out CUmemAllocationProp, handle memory)
360 cuMemGetAllocationGranularity(granularity out usize, prop in CUmemAllocationProp, option enum)
361 cuMemMapArrayAsync(mapInfoList in CUarrayMapInfo[count], count u32, hStream stream) work
362 cuMulticastCreate(mcHandle out memory, prop in CUmulticastObjectProp)
363 cuMulticastAddDevice(mcHandle memory, dev device)
364 cuMulticastBindMem(mcHandle memory, mcOffset usize, memHandle memory, memOffset usize, size usize, flags u64)
365 cuMulticastBindAddr(mcHandle memory, mcOffset usize, memptr dev, size usize, flags u64)
366 cuMulticastUnbind(mcHandle memory, dev device, mcOffset usize, size usize)
367 cuMulticastGetGranularity(granularity out usize, prop in CUmulticastObjectProp, option enum)

# Stream-ordered allocation
380 cuMemAllocAsync(dptr out address, bytesize usize, hStream stream) together guest(cudart.allocateAsync) memory
381 cuMemAllocFromPoolAsync(dptr out address, bytesize usize, pool pool, hStream stream) together guest(cudart.allocateAsync) memory
382 cuMemFreeAsync(dptr dev, hStream stream) async guest(cudart.freeAsync)
383 cuDeviceGetDefaultMemPool(pool_out out pool, dev device)
384 cuDeviceGetMemPool(pool out pool, dev device)
385 cuDeviceSetMemPool(dev device, pool pool)
386 cuMemPoolCreate(pool out pool, poolProps in CUmemPoolProps)
387 cuMemPoolTrimTo(pool pool, minBytesToKeep usize)
388 cuMemPoolDestroy(pool free pool)
389 cuMemPoolSetAttribute(pool pool, attr enum, value in u8[poolBytes(attr)])
390 cuMemPoolGetAttribute(pool pool, attr enum, value out u8[poolBytes(attr)])
391 cuMemPoolSetAccess(pool pool, map in CUmemAccessDesc[count], count usize)
392 cuMemPoolGetAccess(flags out enum, memPool pool, location in CUmemLocation)
393 cuMemGetDefaultMemPool(pool_out out pool, location in CUmemLocation, type enum) @13.0.. guest(unmanagedPool)
394 cuMemGetMemPool(pool out pool, location in CUmemLocation, type enum) @13.0.. guest(unmanagedPool)
395 cuMemSetMemPool(location in CUmemLocation, type enum, pool pool) @13.0.. guest(unmanagedPool)

# Sharing with other processes
410 cuIpcGetEventHandle(pHandle ptr, event event) local(cudart.exportEvent)
411 cuIpcOpenEventHandle(phEvent ptr, handle CUipcEventHandle) local(cudart.openEvent)
412 cuIpcGetMemHandle(pHandle ptr, dptr dev) local(cudart.exportMemory)
413 cuIpcOpenMemHandle(pdptr ptr, handle CUipcMemHandle, Flags u32) together local(cudart.openMemory)
414 cuIpcOpenMemHandle_v2(pdptr ptr, handle CUipcMemHandle, Flags u32) together local(cudart.openMemory)
415 cuIpcCloseMemHandle(dptr dev) local(cudart.closeMemory)
416 cuMemExportToShareableHandle(shareableHandle ptr, handle memory, handleType enum, flags u64) local(exportMemory)
417 cuMemImportFromShareableHandle(handle ptr, osHandle ptr, shHandleType enum) local(importMemory)
418 cuMemPoolExportToShareableHandle(handle_out ptr, pool pool, handleType enum, flags u64) local(cudart.exportPool)
419 cuMemPoolImportFromShareableHandle(pool_out ptr, handle ptr, handleType enum, flags u64) local(cudart.importPool)
420 cuMemPoolExportPointer(shareData_out out CUmemPoolPtrExportData, ptr dev)
421 cuMemPoolImportPointer(ptr_out out address, pool pool, shareData in CUmemPoolPtrExportData) together guest(cudart.importPointer)

# Copies
440 cuMemcpy(dst dev, src dev, ByteCount usize) local(copy)
441 cuMemcpyAsync(dst dev, src dev, ByteCount usize, hStream stream) local(copy)
442 cuMemcpyHtoD_v2(dstDevice dev, srcHost ptr, ByteCount usize) local(upload)
443 cuMemcpyHtoDAsync_v2(dstDevice dev, srcHost ptr, ByteCount usize, hStream stream) local(upload)
444 cuMemcpyDtoH_v2(dstHost ptr, srcDevice dev, ByteCount usize) local(download)
445 cuMemcpyDtoHAsync_v2(dstHost ptr, srcDevice dev, ByteCount usize, hStream stream) local(download)
446 cuMemcpyDtoD_v2(dstDevice dev, srcDevice dev, ByteCount usize) local(copyOnDevice)
447 cuMemcpyDtoDAsync_v2(dstDevice dev, srcDevice dev, ByteCount usize, hStream stream) local(copyOnDevice)
448 cuMemcpyPeer(dstDevice dev, dstContext context, srcDevice dev, srcContext context, ByteCount usize) local(copyToPeer)
449 cuMemcpyPeerAsync(dstDevice dev, dstContext context, srcDevice dev, srcContext context, ByteCount usize, hStream stream) local(copyToPeer)
450 cuMemcpyDtoA_v2(dstArray array, dstOffset usize, srcDevice dev, ByteCount usize) local(deviceToArray)
451 cuMemcpyAtoD_v2(dstDevice dev, srcArray array, srcOffset usize, ByteCount usize) local(arrayToDevice)
452 cuMemcpyHtoA_v2(dstArray array, dstOffset usize, srcHost ptr, ByteCount usize) local(hostToArray)
453 cuMemcpyHtoAAsync_v2(dstArray array, dstOffset usize, srcHost ptr, ByteCount usize, hStream stream) local(hostToArray)
454 cuMemcpyAtoH_v2(dstHost ptr, srcArray array, srcOffset usize, ByteCount usize) local(arrayToHost)
455 cuMemcpyAtoHAsync_v2(dstHost ptr, srcArray array, srcOffset usize, ByteCount usize, hStream stream) local(arrayToHost)
456 cuMemcpyAtoA_v2(dstArray array, dstOffset usize, srcArray array, srcOffset usize, ByteCount usize) local(arrayToArray)
457 cuMemcpy2D_v2(pCopy ptr) local(copy2D)
458 cuMemcpy2DUnaligned_v2(pCopy ptr) local(copy2D)
459 cuMemcpy2DAsync_v2(pCopy ptr, hStream stream) local(copy2D)
460 cuMemcpy3D_v2(pCopy ptr) local(copy3D)
461 cuMemcpy3DPeer(pCopy ptr) local(copy3D)
462 cuMemcpy3DPeerAsync(pCopy ptr, hStream stream) local(copy3D)
463 cuMemcpy3DAsync_v2(pCopy in CUDA_MEMCPY3D, hStream stream) work guest(copy3D)
464 cuMemcpyBatchAsync(dsts ptr, srcs ptr, sizes ptr, count usize, attrs ptr, attrsIdxs ptr, numAttrs usize, failIdx ptr, hStream stream) local(cudart.memcpyBatch)
465 cuMemcpyBatchAsync_v2(dsts ptr, srcs ptr, sizes ptr, count usize, attrs ptr, attrsIdxs ptr, numAttrs usize, hStream stream) @13.0.. local(cudart.memcpyBatch)
466 cuMemcpy3DBatchAsync(numOps usize, opList ptr, failIdx ptr, flags u64, hStream stream) local(cudart.memcpy3DBatch)
467 cuMemcpy3DBatchAsync_v2(numOps usize, opList ptr, flags u64, hStream stream) @13.0.. local(cudart.memcpy3DBatch)
468 cuMemBatchDecompressAsync(paramsArray in u8[64*count], count usize, flags u32, errorIndex inout usize, stream stream) explains

# Fills
480 cuMemsetD8_v2(dstDevice dev, uc u8, N usize) local(fill)
481 cuMemsetD8Async(dstDevice dev, uc u8, N usize, hStream stream) local(fill)
482 cuMemsetD16_v2(dstDevice dev, us u16, N usize) local(fill)
483 cuMemsetD16Async(dstDevice dev, us u16, N usize, hStream stream) local(fill)
484 cuMemsetD32_v2(dstDevice dev, ui u32, N usize) local(fill)
485 cuMemsetD32Async(dstDevice dev, ui u32, N usize, hStream stream) local(fill)
486 cuMemsetD2D8_v2(dstDevice dev, dstPitch usize, uc u8, Width usize, Height usize) local(fill2D)
487 cuMemsetD2D8Async(dstDevice dev, dstPitch usize, uc u8, Width usize, Height usize, hStream stream) local(fill2D)
488 cuMemsetD2D16_v2(dstDevice dev, dstPitch usize, us u16, Width usize, Height usize) local(fill2D)
489 cuMemsetD2D16Async(dstDevice dev, dstPitch usize, us u16, Width usize, Height usize, hStream stream) local(fill2D)
490 cuMemsetD2D32_v2(dstDevice dev, dstPitch usize, ui u32, Width usize, Height usize) local(fill2D)
491 cuMemsetD2D32Async(dstDevice dev, dstPitch usize, ui u32, Width usize, Height usize, hStream stream) local(fill2D)

# Arrays
510 cuArrayCreate_v2(pHandle out array, pAllocateArray in CUDA_ARRAY_DESCRIPTOR) memory
511 cuArray3DCreate_v2(pHandle out array, pAllocateArray in CUDA_ARRAY3D_DESCRIPTOR) memory
512 cuArrayGetPlane(pPlaneArray out array, hArray array, planeIdx u32)
513 cuMipmappedArrayCreate(pHandle out mipmap, pMipmappedArrayDesc in CUDA_ARRAY3D_DESCRIPTOR, numMipmapLevels u32) memory
514 cuMipmappedArrayGetLevel(pLevelArray out array, hMipmappedArray mipmap, level u32)
515 cuArrayGetDescriptor_v2(pArrayDescriptor out CUDA_ARRAY_DESCRIPTOR, hArray array) cached
516 cuArray3DGetDescriptor_v2(pArrayDescriptor out CUDA_ARRAY3D_DESCRIPTOR, hArray array) cached
517 cuArrayGetSparseProperties(sparseProperties out CUDA_ARRAY_SPARSE_PROPERTIES, array array)
518 cuMipmappedArrayGetSparseProperties(sparseProperties out CUDA_ARRAY_SPARSE_PROPERTIES, mipmap mipmap)
519 cuArrayGetMemoryRequirements(memoryRequirements out CUDA_ARRAY_MEMORY_REQUIREMENTS, array array, device device)
520 cuMipmappedArrayGetMemoryRequirements(memoryRequirements out CUDA_ARRAY_MEMORY_REQUIREMENTS, mipmap mipmap, device device)
521 cuArrayDestroy(hArray free array) blocks
522 cuMipmappedArrayDestroy(hMipmappedArray free mipmap) blocks

# Textures and surfaces. Kernels use the objects' numbers, so they are the real ones.
540 cuTexObjectCreate(pTexObject out u64, pResDesc in CUDA_RESOURCE_DESC, pTexDesc in CUDA_TEXTURE_DESC, pResViewDesc in CUDA_RESOURCE_VIEW_DESC)
541 cuTexObjectDestroy(texObject u64)
542 cuTexObjectGetResourceDesc(pResDesc out CUDA_RESOURCE_DESC, texObject u64)
543 cuTexObjectGetTextureDesc(pTexDesc out CUDA_TEXTURE_DESC, texObject u64)
544 cuTexObjectGetResourceViewDesc(pResViewDesc out CUDA_RESOURCE_VIEW_DESC, texObject u64)
545 cuSurfObjectCreate(pSurfObject out u64, pResDesc in CUDA_RESOURCE_DESC)
546 cuSurfObjectDestroy(surfObject u64)
547 cuSurfObjectGetResourceDesc(pResDesc out CUDA_RESOURCE_DESC, surfObject u64)
548 cuTexRefCreate(pTexRef out texref)
549 cuTexRefDestroy(hTexRef free texref)
550 cuTexRefSetArray(hTexRef texref, hArray array, Flags u32)
551 cuTexRefSetMipmappedArray(hTexRef texref, hMipmappedArray mipmap, Flags u32)
552 cuTexRefSetAddress_v2(ByteOffset out usize, hTexRef texref, dptr dev, bytes usize)
553 cuTexRefSetAddress2D_v2(hTexRef texref, desc in CUDA_ARRAY_DESCRIPTOR, dptr dev, Pitch usize)
554 cuTexRefSetAddress2D_v3(hTexRef texref, desc in CUDA_ARRAY_DESCRIPTOR, dptr dev, Pitch usize)
555 cuTexRefSetFormat(hTexRef texref, fmt enum, NumPackedComponents i32)
556 cuTexRefSetAddressMode(hTexRef texref, dim i32, am enum)
557 cuTexRefSetFilterMode(hTexRef texref, fm enum)
558 cuTexRefSetMipmapFilterMode(hTexRef texref, fm enum)
559 cuTexRefSetMipmapLevelBias(hTexRef texref, bias f32)
560 cuTexRefSetMipmapLevelClamp(hTexRef texref, minMipmapLevelClamp f32, maxMipmapLevelClamp f32)
561 cuTexRefSetMaxAnisotropy(hTexRef texref, maxAniso u32)
562 cuTexRefSetFlags(hTexRef texref, Flags u32)
563 cuTexRefSetBorderColor(hTexRef texref, pBorderColor in f32[4])
564 cuTexRefGetAddress_v2(pdptr out address, hTexRef texref)
565 cuTexRefGetArray(phArray out array, hTexRef texref)
566 cuTexRefGetMipmappedArray(phMipmappedArray out mipmap, hTexRef texref)
567 cuTexRefGetAddressMode(pam out enum, hTexRef texref, dim i32)
568 cuTexRefGetFilterMode(pfm out enum, hTexRef texref)
569 cuTexRefGetFormat(pFormat out enum, pNumChannels out i32, hTexRef texref)
570 cuTexRefGetMipmapFilterMode(pfm out enum, hTexRef texref)
571 cuTexRefGetMipmapLevelBias(pbias out f32, hTexRef texref)
572 cuTexRefGetMipmapLevelClamp(pminMipmapLevelClamp out f32, pmaxMipmapLevelClamp out f32, hTexRef texref)
573 cuTexRefGetMaxAnisotropy(pmaxAniso out i32, hTexRef texref)
574 cuTexRefGetFlags(pFlags out u32, hTexRef texref)
575 cuSurfRefSetArray(hSurfRef surfref, hArray array, Flags u32)
576 cuSurfRefGetArray(phArray out array, hSurfRef surfref)
577 cuTexRefGetBorderColor(pBorderColor out f32[4], hTexRef texref)

# Tensor maps
590 cuTensorMapEncodeTiled(tensorMap out CUtensorMap, tensorDataType enum, tensorRank u32, globalAddress dev, globalDim in u64[tensorRank], globalStrides in u64[strides(tensorRank)], boxDim in u32[tensorRank], elementStrides in u32[tensorRank], interleave enum, swizzle enum, l2Promotion enum, oobFill enum)
591 cuTensorMapEncodeIm2col(tensorMap out CUtensorMap, tensorDataType enum, tensorRank u32, globalAddress dev, globalDim in u64[tensorRank], globalStrides in u64[strides(tensorRank)], pixelBoxLowerCorner in i32[corners(tensorRank)], pixelBoxUpperCorner in i32[corners(tensorRank)], channelsPerPixel u32, pixelsPerColumn u32, elementStrides in u32[tensorRank], interleave enum, swizzle enum, l2Promotion enum, oobFill enum)
592 cuTensorMapEncodeIm2colWide(tensorMap out CUtensorMap, tensorDataType enum, tensorRank u32, globalAddress dev, globalDim in u64[tensorRank], globalStrides in u64[strides(tensorRank)], pixelBoxLowerCornerWidth i32, pixelBoxUpperCornerWidth i32, channelsPerPixel u32, pixelsPerColumn u32, elementStrides in u32[tensorRank], interleave enum, mode enum, swizzle enum, l2Promotion enum, oobFill enum)
593 cuTensorMapReplaceAddress(tensorMap inout CUtensorMap, globalAddress dev)

# Streams
610 cuStreamCreate(phStream new stream, Flags u32) async
611 cuStreamCreateWithPriority(phStream new stream, flags u32, priority i32) async
612 cuStreamDestroy(hStream free stream) async
613 cuStreamDestroy_v2(hStream free stream) async
614 cuStreamQuery(hStream stream) blocks
615 cuStreamSynchronize(hStream stream) blocks
616 cuStreamWaitEvent(hStream stream, hEvent event, Flags u32) async
617 cuStreamGetPriority(hStream stream, priority out i32)
618 cuStreamGetFlags(hStream stream, flags out u32)
619 cuStreamGetDevice(hStream stream, device out device)
620 cuStreamGetId(hStream stream, streamId out u64)
621 cuStreamGetCtx(hStream stream, pctx out context)
622 cuStreamGetCtx_v2(hStream stream, pCtx out context, pGreenCtx out green)
623 cuStreamCopyAttributes(dst stream, src stream)
624 cuStreamGetAttribute(hStream stream, attr enum, value_out inout u8[launchBytes(attr)])
625 cuStreamSetAttribute(hStream stream, attr enum, value in u8[launchBytes(attr)])
626 cuStreamAddCallback(hStream stream, callback ptr, userData ptr, flags u32) local(cudart.addCallback)
627 cuStreamWaitValue32(stream stream, addr dev, value u32, flags u32) work
628 cuStreamWaitValue32_v2(stream stream, addr dev, value u32, flags u32) work
629 cuStreamWaitValue64(stream stream, addr dev, value u64, flags u32) work
630 cuStreamWaitValue64_v2(stream stream, addr dev, value u64, flags u32) work
631 cuStreamWriteValue32(stream stream, addr dev, value u32, flags u32) work
632 cuStreamWriteValue32_v2(stream stream, addr dev, value u32, flags u32) work
633 cuStreamWriteValue64(stream stream, addr dev, value u64, flags u32) work
634 cuStreamWriteValue64_v2(stream stream, addr dev, value u64, flags u32) work
635 cuStreamBatchMemOp(stream stream, count u32, paramArray in u8[48*count], flags u32) work
636 cuStreamBatchMemOp_v2(stream stream, count u32, paramArray in u8[48*count], flags u32) work

# Events
650 cuEventCreate(phEvent new event, Flags u32) async
651 cuEventDestroy(hEvent free event) async
652 cuEventDestroy_v2(hEvent free event) async
653 cuEventRecord(hEvent event, hStream stream) async
654 cuEventRecordWithFlags(hEvent event, hStream stream, flags u32) async
655 cuEventQuery(hEvent event) blocks
656 cuEventSynchronize(hEvent event) blocks
657 cuEventElapsedTime(pMilliseconds out f32, hStart event, hEnd event) blocks
658 cuEventElapsedTime_v2(pMilliseconds out f32, hStart event, hEnd event) blocks

# Capture
670 cuStreamBeginCapture(hStream stream) together guest(cudart.beginCapture)
671 cuStreamBeginCapture_v2(hStream stream, mode enum) together guest(cudart.beginCapture)
672 cuStreamBeginCaptureToGraph(hStream stream, hGraph graph, dependencies in node[numDependencies], dependencyData in CUgraphEdgeData[numDependencies], numDependencies usize, mode enum) together guest(cudart.beginCapture)
673 cuStreamEndCapture(hStream stream, phGraph out graph) explains guest(cudart.endCapture)
674 cuStreamIsCapturing(hStream stream, captureStatus out enum) guest(cudart.isCapturing)
675 cuStreamGetCaptureInfo(hStream stream, captureStatus_out ptr, id_out ptr) local(cudart.captureInfo)
676 cuStreamGetCaptureInfo_v2(hStream stream, captureStatus_out ptr, id_out ptr, graph_out ptr, dependencies_out ptr, numDependencies_out ptr) local(cudart.captureInfo)
677 cuStreamGetCaptureInfo_v3(hStream stream, captureStatus_out ptr, id_out ptr, graph_out ptr, dependencies_out ptr, edgeData_out ptr, numDependencies_out ptr) local(cudart.captureInfo)
678 cuStreamUpdateCaptureDependencies(hStream stream, dependencies in node[numDependencies], numDependencies usize, flags u32)
679 cuStreamUpdateCaptureDependencies_v2(hStream stream, dependencies in node[numDependencies], dependencyData in CUgraphEdgeData[numDependencies], numDependencies usize, flags u32)
680 cuThreadExchangeStreamCaptureMode(mode inout enum)

# Graphs
700 cuGraphCreate(phGraph out graph, flags u32)
701 cuGraphClone(phGraphClone out graph, originalGraph graph)
702 cuGraphNodeFindInClone(phNode out node, hOriginalNode node, hClonedGraph graph)
703 cuGraphNodeGetType(hNode node, type out enum)
704 cuGraphConditionalHandleCreate(pHandle_out out u64, hGraph graph, ctx context, defaultLaunchValue u32, flags u32)
705 cuGraphDestroy(hGraph free graph)
706 cuGraphDestroyNode(hNode free node)
707 cuGraphGetNodes(hGraph graph, nodes out node[numNodes], numNodes inout usize)
708 cuGraphGetRootNodes(hGraph graph, rootNodes out node[numRootNodes], numRootNodes inout usize)
709 cuGraphNodeGetDependencies(hNode node, dependencies out node[numDependencies], numDependencies inout usize)
710 cuGraphNodeGetDependentNodes(hNode node, dependentNodes out node[numDependentNodes], numDependentNodes inout usize)
711 cuGraphNodeGetDependencies_v2(hNode node, dependencies out node[numDependencies], edgeData out CUgraphEdgeData[numDependencies], numDependencies inout usize)
712 cuGraphNodeGetDependentNodes_v2(hNode node, dependentNodes out node[numDependentNodes], edgeData out CUgraphEdgeData[numDependentNodes], numDependentNodes inout usize)
713 cuGraphGetEdges(hGraph graph, from out node[numEdges], to out node[numEdges], numEdges inout usize)
714 cuGraphGetEdges_v2(hGraph graph, from out node[numEdges], to out node[numEdges], edgeData out CUgraphEdgeData[numEdges], numEdges inout usize)
715 cuGraphAddDependencies(hGraph graph, from in node[numDependencies], to in node[numDependencies], numDependencies usize)
716 cuGraphRemoveDependencies(hGraph graph, from in node[numDependencies], to in node[numDependencies], numDependencies usize)
717 cuGraphAddDependencies_v2(hGraph graph, from in node[numDependencies], to in node[numDependencies], edgeData in CUgraphEdgeData[numDependencies], numDependencies usize)
718 cuGraphRemoveDependencies_v2(hGraph graph, from in node[numDependencies], to in node[numDependencies], edgeData in CUgraphEdgeData[numDependencies], numDependencies usize)
719 cuGraphDebugDotPrint(hGraph graph, path ptr, flags u32) local(cudart.drawGraph)
720 cuDeviceGraphMemTrim(device device)
721 cuDeviceGetGraphMemAttribute(device device, attr enum, value out u8[8])
722 cuDeviceSetGraphMemAttribute(device device, attr enum, value in u8[8])
723 cuUserObjectCreate(object_out out userObject, ptr address, destroy callback, initialRefcount u32, flags u32)
724 cuUserObjectRetain(object userObject, count u32)
725 cuUserObjectRelease(object userObject, count u32)
726 cuGraphRetainUserObject(graph graph, object userObject, count u32, flags u32)
727 cuGraphReleaseUserObject(graph graph, object userObject, count u32)

# Executable graphs
740 cuGraphInstantiate(phGraphExec out exec, hGraph graph, phErrorNode out node, logBuffer inout char[bufferSize], bufferSize usize) explains
741 cuGraphInstantiate_v2(phGraphExec out exec, hGraph graph, phErrorNode out node, logBuffer inout char[bufferSize], bufferSize usize) explains
742 cuGraphInstantiateWithFlags(phGraphExec out exec, hGraph graph, flags u64)
743 cuGraphExecGetFlags(hGraphExec exec, flags out u64)
744 cuGraphNodeSetEnabled(hGraphExec exec, hNode node, isEnabled u32)
745 cuGraphNodeGetEnabled(hGraphExec exec, hNode node, isEnabled out u32)
746 cuGraphInstantiateWithParams(phGraphExec out exec, hGraph graph, instantiateParams inout CUDA_GRAPH_INSTANTIATE_PARAMS) explains
747 cuGraphExecUpdate(hGraphExec exec, hGraph graph, hErrorNode_out out node, updateResult_out out enum) explains
748 cuGraphExecUpdate_v2(hGraphExec exec, hGraph graph, resultInfo out CUgraphExecUpdateResultInfo) explains
749 cuGraphUpload(hGraphExec exec, hStream stream) async work
750 cuGraphLaunch(hGraphExec exec, hStream stream) async work guest(cudart.launchGraph)
751 cuGraphExecDestroy(hGraphExec free exec)

# Nodes
770 cuGraphAddNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, nodeParams inout CUgraphNodeParams) together guest(addNode)
771 cuGraphAddNode_v2(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], dependencyData in CUgraphEdgeData[numDependencies], numDependencies usize, nodeParams inout CUgraphNodeParams) together guest(addNode)
772 cuGraphNodeSetParams(hNode node, nodeParams in CUgraphNodeParams)
773 cuGraphExecNodeSetParams(hGraphExec exec, hNode node, nodeParams in CUgraphNodeParams)
774 cuGraphAddKernelNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, nodeParams in CUDA_KERNEL_NODE_PARAMS_v1)
775 cuGraphAddKernelNode_v2(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, nodeParams in CUDA_KERNEL_NODE_PARAMS)
776 cuGraphAddMemcpyNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, copyParams in CUDA_MEMCPY3D, ctx context)
777 cuGraphAddMemsetNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, memsetParams in CUDA_MEMSET_NODE_PARAMS, ctx context)
778 cuGraphAddHostNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, nodeParams in CUDA_HOST_NODE_PARAMS)
779 cuGraphAddChildGraphNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, childGraph graph)
780 cuGraphAddEmptyNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize)
781 cuGraphAddEventRecordNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, event event)
782 cuGraphAddEventWaitNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, event event)
783 cuGraphAddBatchMemOpNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, nodeParams in CUDA_BATCH_MEM_OP_NODE_PARAMS)
784 cuGraphAddMemFreeNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, dptr dev)
785 cuGraphAddMemAllocNode(phGraphNode out node, hGraph graph, dependencies in node[numDependencies], numDependencies usize, nodeParams inout CUDA_MEM_ALLOC_NODE_PARAMS) together guest(cudart.addAllocationNode)
786 cuGraphKernelNodeGetParams(hNode node, nodeParams out CUDA_KERNEL_NODE_PARAMS_v1)
787 cuGraphKernelNodeGetParams_v2(hNode node, nodeParams out CUDA_KERNEL_NODE_PARAMS)
788 cuGraphKernelNodeSetParams(hNode node, nodeParams in CUDA_KERNEL_NODE_PARAMS_v1)
789 cuGraphKernelNodeSetParams_v2(hNode node, nodeParams in CUDA_KERNEL_NODE_PARAMS)
790 cuGraphExecKernelNodeSetParams(hGraphExec exec, hNode node, nodeParams in CUDA_KERNEL_NODE_PARAMS_v1)
791 cuGraphExecKernelNodeSetParams_v2(hGraphExec exec, hNode node, nodeParams in CUDA_KERNEL_NODE_PARAMS)
792 cuGraphKernelNodeCopyAttributes(dst node, src node)
793 cuGraphKernelNodeGetAttribute(hNode node, attr enum, value_out inout u8[launchBytes(attr)])
794 cuGraphKernelNodeSetAttribute(hNode node, attr enum, value in u8[launchBytes(attr)])
795 cuGraphMemcpyNodeGetParams(hNode node, nodeParams out CUDA_MEMCPY3D)
796 cuGraphMemcpyNodeSetParams(hNode node, nodeParams in CUDA_MEMCPY3D)
797 cuGraphExecMemcpyNodeSetParams(hGraphExec exec, hNode node, copyParams in CUDA_MEMCPY3D, ctx context)
798 cuGraphMemsetNodeGetParams(hNode node, nodeParams out CUDA_MEMSET_NODE_PARAMS)
799 cuGraphMemsetNodeSetParams(hNode node, nodeParams in CUDA_MEMSET_NODE_PARAMS)
800 cuGraphExecMemsetNodeSetParams(hGraphExec exec, hNode node, memsetParams in CUDA_MEMSET_NODE_PARAMS, ctx context)
801 cuGraphHostNodeGetParams(hNode node, nodeParams out CUDA_HOST_NODE_PARAMS)
802 cuGraphHostNodeSetParams(hNode node, nodeParams in CUDA_HOST_NODE_PARAMS)
803 cuGraphExecHostNodeSetParams(hGraphExec exec, hNode node, nodeParams in CUDA_HOST_NODE_PARAMS)
804 cuGraphChildGraphNodeGetGraph(hNode node, phGraph out graph)
805 cuGraphExecChildGraphNodeSetParams(hGraphExec exec, hNode node, childGraph graph)
806 cuGraphEventRecordNodeGetEvent(hNode node, event_out out event)
807 cuGraphEventRecordNodeSetEvent(hNode node, event event)
808 cuGraphExecEventRecordNodeSetEvent(hGraphExec exec, hNode node, event event)
809 cuGraphEventWaitNodeGetEvent(hNode node, event_out out event)
810 cuGraphEventWaitNodeSetEvent(hNode node, event event)
811 cuGraphExecEventWaitNodeSetEvent(hGraphExec exec, hNode node, event event)
812 cuGraphBatchMemOpNodeGetParams(hNode node, nodeParams_out out CUDA_BATCH_MEM_OP_NODE_PARAMS)
813 cuGraphBatchMemOpNodeSetParams(hNode node, nodeParams in CUDA_BATCH_MEM_OP_NODE_PARAMS)
814 cuGraphExecBatchMemOpNodeSetParams(hGraphExec exec, hNode node, nodeParams in CUDA_BATCH_MEM_OP_NODE_PARAMS)
815 cuGraphMemAllocNodeGetParams(hNode node, params_out out CUDA_MEM_ALLOC_NODE_PARAMS)
816 cuGraphMemFreeNodeGetParams(hNode node, dptr_out out address)
