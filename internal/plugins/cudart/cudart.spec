library cudart 1 libcudart.so.13 runtime
formerly libcudart.so.12
headers cuda_runtime_api.h cuda_profiler_api.h

# Names for the statuses that a guest may have to give with no server to ask.
status cudaSuccess 0
status cudaErrorInvalidValue 1
status cudaErrorInitializationError 3
status cudaErrorDevicesUnavailable 46
status cudaErrorNoDevice 100
status cudaErrorInvalidDevice 101
status cudaErrorLaunchFailure 719
status cudaErrorNotSupported 801

struct dim3 {
	x u32
	y u32
	z u32
}

struct cudaDeviceProp {
	name char[256]
	uuid u8[16]
	luid char[8]
	luidDeviceNodeMask u32
	totalGlobalMem usize
	sharedMemPerBlock usize
	regsPerBlock i32
	warpSize i32
	memPitch usize
	maxThreadsPerBlock i32
	maxThreadsDim i32[3]
	maxGridSize i32[3]
	clockRate i32 @..13.0
	totalConstMem usize
	major i32
	minor i32
	textureAlignment usize
	texturePitchAlignment usize
	deviceOverlap i32 @..13.0
	multiProcessorCount i32
	kernelExecTimeoutEnabled i32 @..13.0
	integrated i32
	canMapHostMemory i32
	computeMode i32 @..13.0
	maxTexture1D i32
	maxTexture1DMipmap i32
	maxTexture1DLinear i32 @..13.0
	maxTexture2D i32[2]
	maxTexture2DMipmap i32[2]
	maxTexture2DLinear i32[3]
	maxTexture2DGather i32[2]
	maxTexture3D i32[3]
	maxTexture3DAlt i32[3]
	maxTextureCubemap i32
	maxTexture1DLayered i32[2]
	maxTexture2DLayered i32[3]
	maxTextureCubemapLayered i32[2]
	maxSurface1D i32
	maxSurface2D i32[2]
	maxSurface3D i32[3]
	maxSurface1DLayered i32[2]
	maxSurface2DLayered i32[3]
	maxSurfaceCubemap i32
	maxSurfaceCubemapLayered i32[2]
	surfaceAlignment usize
	concurrentKernels i32
	ECCEnabled i32
	pciBusID i32
	pciDeviceID i32
	pciDomainID i32
	tccDriver i32
	asyncEngineCount i32
	unifiedAddressing i32
	memoryClockRate i32 @..13.0
	memoryBusWidth i32
	l2CacheSize i32
	persistingL2CacheMaxSize i32
	maxThreadsPerMultiProcessor i32
	streamPrioritiesSupported i32
	globalL1CacheSupported i32
	localL1CacheSupported i32
	sharedMemPerMultiprocessor usize
	regsPerMultiprocessor i32
	managedMemory i32
	isMultiGpuBoard i32
	multiGpuBoardGroupID i32
	hostNativeAtomicSupported i32
	singleToDoublePrecisionPerfRatio i32 @..13.0
	pageableMemoryAccess i32
	concurrentManagedAccess i32
	computePreemptionSupported i32
	canUseHostPointerForRegisteredMem i32
	cooperativeLaunch i32
	cooperativeMultiDeviceLaunch i32 @..13.0
	sharedMemPerBlockOptin usize
	pageableMemoryAccessUsesHostPageTables i32
	directManagedMemAccessFromHost i32
	maxBlocksPerMultiProcessor i32
	accessPolicyMaxWindowSize i32
	reservedSharedMemPerBlock usize
	hostRegisterSupported i32
	sparseCudaArraySupported i32
	hostRegisterReadOnlySupported i32
	timelineSemaphoreInteropSupported i32
	memoryPoolsSupported i32
	gpuDirectRDMASupported i32
	gpuDirectRDMAFlushWritesOptions u32
	gpuDirectRDMAWritesOrdering i32
	memoryPoolSupportedHandleTypes u32
	deferredMappingCudaArraySupported i32
	ipcEventSupported i32
	clusterLaunch i32
	unifiedFunctionPointers i32
	reserved i32[63] @..13.0
	deviceNumaConfig i32 @13.0..
	deviceNumaId i32 @13.0..
	mpsEnabled i32 @13.0..
	hostNumaId i32 @13.0..
	gpuPciDeviceID u32 @13.0..
	gpuPciSubsystemID u32 @13.0..
	hostNumaMultinodeIpcSupported i32 @13.0..
	reserved i32[56] @13.0..
}

struct cudaFuncAttributes {
	sharedSizeBytes usize
	constSizeBytes usize
	localSizeBytes usize
	maxThreadsPerBlock i32
	numRegs i32
	ptxVersion i32
	binaryVersion i32
	cacheModeCA i32
	maxDynamicSharedSizeBytes i32
	preferredShmemCarveout i32
	clusterDimMustBeSet i32
	requiredClusterWidth i32
	requiredClusterHeight i32
	requiredClusterDepth i32
	clusterSchedulingPolicyPreference i32
	nonPortableClusterSizeAllowed i32
	reserved i32[16]
}

struct cudaExtent {
	width usize
	height usize
	depth usize
}

struct cudaPitchedPtr {
	ptr address
	pitch usize
	xsize usize
	ysize usize
}

struct cudaChannelFormatDesc {
	x i32
	y i32
	z i32
	w i32
	f enum
}

struct cudaArraySparseProperties {
	tileExtent u8[12]
	miptailFirstLevel u32
	miptailSize u64
	flags u32
	reserved u32[4]
}

struct cudaArrayMemoryRequirements {
	size usize
	alignment usize
	reserved u32[4]
}

struct cudaTextureDesc {
	addressMode enum[3]
	filterMode enum
	readMode enum
	sRGB i32
	borderColor f32[4]
	normalizedCoords i32
	maxAnisotropy u32
	mipmapFilterMode enum
	mipmapLevelBias f32
	minMipmapLevelClamp f32
	maxMipmapLevelClamp f32
	disableTrilinearOptimization i32
	seamlessCubemap i32
}

struct cudaResourceViewDesc {
	format enum
	width usize
	height usize
	depth usize
	firstMipmapLevel u32
	lastMipmapLevel u32
	firstLayer u32
	lastLayer u32
	reserved u32[16] @13.0..
}

struct cudaMemsetParams {
	dst address
	pitch usize
	value u32
	elementSize u32
	width usize
	height usize
}

struct cudaGraphEdgeData {
	from_port u8
	to_port u8
	type u8
	reserved u8[5]
}

struct cudaMemLocation {
	type enum
	id i32
}

struct cudaMemPoolPtrExportData {
	reserved u8[64]
}

struct cudaIpcEventHandle_t {
	reserved char[64]
}

struct cudaIpcMemHandle_t {
	reserved char[64]
}

linked cudaMemAccessDesc 12 Access
linked cudaMemPoolProps 88 PoolProps
linked cudaResourceDesc 144 Resource @13.0..
linked cudaLaunchConfig_t 56 LaunchConfig
linked cudaHostNodeParams 16 HostNode
linked cudaMemAllocNodeParams 120 AllocationNode
linked cudaGraphInstantiateParams 32 Instantiation
linked cudaGraphExecUpdateResultInfo 24 UpdateResult

# The bytes in an attribute's value. Those that are left out hold handles.
table launchBytes 1=32 2=4 3=4 4=12 5=4 6=4 8=4 9=2 10=4 11=12 13=16 14=4 16=4
table poolBytes 1=4 2=4 3=4 4=8 5=8 6=8 7=8 8=8

# Errors and versions
1 cudaGetLastError() native
2 cudaPeekAtLastError() native
3 cudaGetErrorName(error enum) -> string cached
4 cudaGetErrorString(error enum) -> string cached
5 cudaRuntimeGetVersion(runtimeVersion out i32) cached
6 cudaDriverGetVersion(driverVersion out i32) cached host(driverVersion)

# Devices
10 cudaGetDeviceCount(count ptr) local(deviceCount)
11 cudaGetDevice(device ptr) native guest(getDevice)
12 cudaSetDevice(device i32) local(setDevice)
13 cudaGetDeviceProperties(prop out cudaDeviceProp, device device) @13.0.. cached host(properties)
14 cudaGetDeviceProperties_v2(prop out cudaDeviceProp, device device) @..13.0 cached renamed(cudaGetDeviceProperties) guest(olderProperties) host(properties)
15 cudaDeviceGetAttribute(value out i32, attr enum, device device) cached host(attribute)
16 cudaDeviceGetPCIBusId(pciBusId inout char[len], len i32, device device)
17 cudaDeviceGetStreamPriorityRange(leastPriority out i32, greatestPriority out i32) cached
18 cudaDeviceGetLimit(pValue out usize, limit enum)
19 cudaDeviceSetLimit(limit enum, value usize) blocks
20 cudaGetDeviceFlags(flags out u32)
21 cudaSetDeviceFlags(flags u32) guest(changeFlags)
22 cudaDeviceSynchronize() local(synchronizeDevice)
23 cudaDeviceGetCacheConfig(pCacheConfig out enum)
24 cudaDeviceSetCacheConfig(cacheConfig enum)

# Memory
30 cudaMalloc(devPtr ptr, size usize) local(malloc)
31 cudaMallocPitch(devPtr ptr, pitch ptr, width usize, height usize) local(mallocPitch)
32 cudaFree(devPtr dev) blocks guest(free)
33 cudaMallocHost(ptr ptr, size usize) local(hostAlloc)
34 cudaHostAlloc(pHost ptr, size usize, flags u32) local(hostAlloc)
35 cudaFreeHost(ptr ptr) local(freeHost)
36 cudaHostGetDevicePointer(pDevice ptr, pHost ptr, flags u32) local(hostDevicePointer)
37 cudaHostGetFlags(pFlags ptr, pHost ptr) local(hostFlags)
38 cudaMemGetInfo(free out usize, total out usize) memory
39 cudaPointerGetAttributes(attributes ptr, ptr ptr) local(pointerAttributes)
40 cudaMallocManaged(devPtr ptr, size usize, flags u32) local(mallocManaged)

# Copies and fills
50 cudaMemcpy(dst ptr, src ptr, count usize, kind enum) local(memcpy)
51 cudaMemcpyAsync(dst ptr, src ptr, count usize, kind enum, stream stream) local(memcpy)
52 cudaMemcpy2D(dst ptr, dpitch usize, src ptr, spitch usize, width usize, height usize, kind enum) local(memcpy2D)
53 cudaMemcpy2DAsync(dst ptr, dpitch usize, src ptr, spitch usize, width usize, height usize, kind enum, stream stream) local(memcpy2D)
54 cudaMemset(devPtr ptr, value i32, count usize) local(memset)
55 cudaMemsetAsync(devPtr ptr, value i32, count usize, stream stream) local(memset)
56 cudaMemset2D(devPtr ptr, pitch usize, value i32, width usize, height usize) local(memset2D)
57 cudaMemset2DAsync(devPtr ptr, pitch usize, value i32, width usize, height usize, stream stream) local(memset2D)

# Variables on the device
60 cudaGetSymbolAddress(devPtr ptr, symbol ptr) together local(symbolAddress)
61 cudaGetSymbolSize(size ptr, symbol ptr) local(symbolSize)
62 cudaMemcpyToSymbol(symbol ptr, src ptr, count usize, offset usize, kind enum) local(copyToSymbol)
63 cudaMemcpyToSymbolAsync(symbol ptr, src ptr, count usize, offset usize, kind enum, stream stream) local(copyToSymbol)
64 cudaMemcpyFromSymbol(dst ptr, symbol ptr, count usize, offset usize, kind enum) local(copyFromSymbol)
65 cudaMemcpyFromSymbolAsync(dst ptr, symbol ptr, count usize, offset usize, kind enum, stream stream) local(copyFromSymbol)

# Streams
70 cudaStreamCreate(pStream new stream) async
71 cudaStreamCreateWithFlags(pStream new stream, flags u32) async
72 cudaStreamCreateWithPriority(pStream new stream, flags u32, priority i32) async
73 cudaStreamDestroy(stream free stream) async
74 cudaStreamSynchronize(stream stream) blocks
75 cudaStreamQuery(stream stream) blocks
76 cudaStreamWaitEvent(stream stream, event event, flags u32) async
77 cudaStreamGetFlags(hStream stream, flags out u32) cached
78 cudaStreamGetPriority(hStream stream, priority out i32) cached

# Events
90 cudaEventCreate(event new event) async
91 cudaEventCreateWithFlags(event new event, flags u32) async
92 cudaEventDestroy(event free event) async
93 cudaEventRecord(event event, stream stream) async
94 cudaEventRecordWithFlags(event event, stream stream, flags u32) async
95 cudaEventQuery(event event) blocks
96 cudaEventSynchronize(event event) blocks
97 cudaEventElapsedTime(ms out f32, start event, end event) blocks

# Kernels
110 cudaLaunchKernel(func ptr, gridDim dim3, blockDim dim3, args ptr, sharedMem usize, stream stream) local(launch)
111 cudaFuncGetAttributes(attr out cudaFuncAttributes, func kernel)
112 cudaFuncSetAttribute(func kernel, attr enum, value i32) guest(setFunctionAttribute)
113 cudaFuncSetCacheConfig(func kernel, cacheConfig enum) async
114 cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks out i32, func kernel, blockSize i32, dynamicSMemSize usize) cached
115 cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks out i32, func kernel, blockSize i32, dynamicSMemSize usize, flags u32) cached
116 cudaLibraryLoadData(library ptr, code ptr, jitOptions ptr, jitOptionsValues ptr, numJitOptions u32, libraryOptions ptr, libraryOptionValues ptr, numLibraryOptions u32) @12.8.. local(loadLibrary)
117 cudaLibraryGetKernel(pKernel ptr, library library, name ptr) @12.8.. local(libraryKernel)
118 cudaLibraryUnload(library library) @12.8.. local(unload)

# What nvcc's generated code calls. No public header declares these.
130 __cudaRegisterFatBinary() -> ptr native
131 __cudaRegisterFatBinaryEnd() -> void native
132 __cudaUnregisterFatBinary() -> void native
133 __cudaRegisterFunction() -> void native
134 __cudaRegisterVar() -> void native
135 __cudaPushCallConfiguration() native
136 __cudaPopCallConfiguration() native
137 __cudaGetKernel() native
138 __cudaLaunchKernel(kernel ptr, gridDim dim3, blockDim dim3, args ptr, sharedMem usize, stream stream) local(launch)
139 __cudaRegisterManagedVar() -> void native together
140 __cudaInitModule(pointer ptr) -> char native guest(placeManagedVariable)

# More of devices
150 cudaDeviceReset() together local(reset)
151 cudaInitDevice(device i32, deviceFlags u32, flags u32) local(initDevice)
152 cudaSetValidDevices(device_arr ptr, len i32) local(setValidDevices)
153 cudaChooseDevice(device ptr, prop ptr) local(chooseDevice)
154 cudaDeviceGetByPCIBusId(device ptr, pciBusId ptr) local(deviceOnBus)
155 cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements out usize, fmtDesc in cudaChannelFormatDesc, device device) cached
156 cudaDeviceGetHostAtomicCapabilities(capabilities out u32[count], operations in enum[count], count u32, device device) @13.0..
157 cudaDeviceGetSharedMemConfig(pConfig out enum)
158 cudaDeviceSetSharedMemConfig(config enum)
159 cudaDeviceFlushGPUDirectRDMAWrites(target enum, scope enum)
160 cudaCtxResetPersistingL2Cache()
161 cudaProfilerStart()
162 cudaProfilerStop()
163 cudaLogsCurrent(iterator_out out u32, flags u32) @13.0..
164 cudaLogsDumpToMemory(iterator inout u32, buffer inout char[size], size inout usize, flags u32) @13.0..
165 cudaLogsDumpToFile(iterator ptr, pathToFile ptr, flags u32) @13.0.. local(dumpLogs)
166 cudaGetDriverEntryPoint(symbol ptr, funcPtr ptr, flags u64, driverStatus ptr) native
167 cudaGetDriverEntryPointByVersion(symbol ptr, funcPtr ptr, cudaVersion u32, flags u64, driverStatus ptr) native

# Peers
180 cudaDeviceCanAccessPeer(canAccessPeer out i32, device device, peerDevice device) cached guest(canAccessPeer)
181 cudaDeviceGetP2PAttribute(value out i32, attr enum, srcDevice device, dstDevice device) cached
182 cudaDeviceGetP2PAtomicCapabilities(capabilities out u32[count], operations in enum[count], count u32, srcDevice device, dstDevice device) @13.0..
183 cudaDeviceEnablePeerAccess(peerDevice device, flags u32) together guest(enablePeerAccess)
184 cudaDeviceDisablePeerAccess(peerDevice device) guest(disablePeerAccess)
185 cudaMemcpyPeer(dst ptr, dstDevice i32, src ptr, srcDevice i32, count usize) local(memcpyPeer)
186 cudaMemcpyPeerAsync(dst ptr, dstDevice i32, src ptr, srcDevice i32, count usize, stream stream) local(memcpyPeer)
187 cudaMemcpy3DPeer(p ptr) local(memcpy3DPeer)
188 cudaMemcpy3DPeerAsync(p ptr, stream stream) local(memcpy3DPeer)

# Registered and managed memory
200 cudaHostRegister(ptr ptr, size usize, flags u32) together local(register)
201 cudaHostUnregister(ptr ptr) local(unregister)
202 cudaStreamAttachMemAsync(stream stream, devPtr ptr, length usize, flags u32) local(attach)
203 cudaMemAdvise(devPtr ptr, count usize, advice enum, location cudaMemLocation) @13.0.. hint local(advise)
204 cudaMemPrefetchAsync(devPtr ptr, count usize, location cudaMemLocation, flags u32, stream stream) @13.0.. hint local(prefetch)
205 cudaMemPrefetchBatchAsync(dptrs ptr, sizes ptr, count usize, prefetchLocs ptr, prefetchLocIdxs ptr, numPrefetchLocs usize, flags u64, stream stream) @13.0.. hint local(prefetchBatch)
206 cudaMemDiscardAndPrefetchBatchAsync(dptrs ptr, sizes ptr, count usize, prefetchLocs ptr, prefetchLocIdxs ptr, numPrefetchLocs usize, flags u64, stream stream) @13.0.. hint local(prefetchBatch)
207 cudaMemDiscardBatchAsync(dptrs ptr, sizes ptr, count usize, flags u64, stream stream) @13.0.. hint local(discardBatch)
208 cudaMemRangeGetAttribute(data ptr, dataSize usize, attribute enum, devPtr ptr, count usize) local(rangeAttribute)
209 cudaMemRangeGetAttributes(data ptr, dataSizes ptr, attributes ptr, numAttributes usize, devPtr ptr, count usize) local(rangeAttributes)

# Sharing with other processes
220 cudaIpcGetEventHandle(handle ptr, event event) local(exportEvent)
221 cudaIpcOpenEventHandle(event ptr, handle cudaIpcEventHandle_t) local(openEvent)
222 cudaIpcGetMemHandle(handle ptr, devPtr ptr) local(exportMemory)
223 cudaIpcOpenMemHandle(devPtr ptr, handle cudaIpcMemHandle_t, flags u32) together local(openMemory)
224 cudaIpcCloseMemHandle(devPtr ptr) local(closeMemory)
225 cudaMemPoolExportToShareableHandle(shareableHandle ptr, memPool pool, handleType enum, flags u32) local(exportPool)
226 cudaMemPoolImportFromShareableHandle(memPool ptr, shareableHandle ptr, handleType enum, flags u32) local(importPool)
227 cudaMemPoolExportPointer(exportData out cudaMemPoolPtrExportData, ptr dev)
228 cudaMemPoolImportPointer(ptr out address, memPool pool, exportData in cudaMemPoolPtrExportData) together guest(importPointer)

# Stream-ordered allocation
240 cudaMallocAsync(devPtr out address, size usize, hStream stream) together guest(allocateAsync) memory
241 cudaMallocFromPoolAsync(ptr out address, size usize, memPool pool, stream stream) together guest(allocateAsync) memory
242 cudaFreeAsync(devPtr dev, hStream stream) async guest(freeAsync)
243 cudaDeviceGetDefaultMemPool(memPool out pool, device device)
244 cudaDeviceGetMemPool(memPool out pool, device device)
245 cudaDeviceSetMemPool(device device, memPool pool)
246 cudaMemPoolCreate(memPool out pool, poolProps in cudaMemPoolProps)
247 cudaMemPoolTrimTo(memPool pool, minBytesToKeep usize)
248 cudaMemPoolDestroy(memPool free pool)
249 cudaMemPoolSetAttribute(memPool pool, attr enum, value in u8[poolBytes(attr)])
250 cudaMemPoolGetAttribute(memPool pool, attr enum, value out u8[poolBytes(attr)])
251 cudaMemPoolSetAccess(memPool pool, descList in cudaMemAccessDesc[count], count usize)
252 cudaMemPoolGetAccess(flags ptr, memPool pool, location ptr) as(cuMemPoolGetAccess)
253 cudaMemGetDefaultMemPool(memPool ptr, location ptr, type enum) @13.0.. as(cuMemGetDefaultMemPool)
254 cudaMemGetMemPool(memPool ptr, location ptr, type enum) @13.0.. as(cuMemGetMemPool)
255 cudaMemSetMemPool(location ptr, type enum, memPool pool) @13.0.. as(cuMemSetMemPool)

# Three dimensions, and batches
270 cudaMalloc3D(pitchedDevPtr ptr, extent cudaExtent) local(malloc3D)
271 cudaMemcpy3D(p ptr) local(memcpy3D)
272 cudaMemcpy3DAsync(p ptr, stream stream) local(memcpy3D)
273 cudaMemset3D(pitchedDevPtr cudaPitchedPtr, value i32, extent cudaExtent) local(memset3D)
274 cudaMemset3DAsync(pitchedDevPtr cudaPitchedPtr, value i32, extent cudaExtent, stream stream) local(memset3D)
275 cudaMemcpyBatchAsync(dsts ptr, srcs ptr, sizes ptr, count usize, attrs ptr, attrsIdxs ptr, numAttrs usize, stream stream) @13.0.. local(memcpyBatch)
276 cudaMemcpy3DBatchAsync(numOps usize, opList ptr, flags u64, stream stream) @13.0.. local(memcpy3DBatch)

# Arrays
149 cudaCreateChannelDesc(x i32, y i32, z i32, w i32, f enum) -> struct native
290 cudaMallocArray(array out array, desc in cudaChannelFormatDesc, width usize, height usize, flags u32) memory
291 cudaMalloc3DArray(array out array, desc in cudaChannelFormatDesc, extent cudaExtent, flags u32) memory
292 cudaMallocMipmappedArray(mipmappedArray out mipmap, desc in cudaChannelFormatDesc, extent cudaExtent, numLevels u32, flags u32) memory
293 cudaGetMipmappedArrayLevel(levelArray out array, mipmappedArray mipmap, level u32)
294 cudaArrayGetPlane(pPlaneArray out array, hArray array, planeIdx u32)
295 cudaFreeArray(array free array) blocks
296 cudaFreeMipmappedArray(mipmappedArray free mipmap) blocks
297 cudaGetChannelDesc(desc out cudaChannelFormatDesc, array array)
298 cudaArrayGetInfo(desc out cudaChannelFormatDesc, extent out cudaExtent, flags out u32, array array)
299 cudaArrayGetMemoryRequirements(memoryRequirements out cudaArrayMemoryRequirements, array array, device device)
300 cudaMipmappedArrayGetMemoryRequirements(memoryRequirements out cudaArrayMemoryRequirements, mipmap mipmap, device device)
301 cudaArrayGetSparseProperties(sparseProperties out cudaArraySparseProperties, array array)
302 cudaMipmappedArrayGetSparseProperties(sparseProperties out cudaArraySparseProperties, mipmap mipmap)
303 cudaMemcpy2DToArray(dst array, wOffset usize, hOffset usize, src ptr, spitch usize, width usize, height usize, kind enum) local(rowsToArray)
304 cudaMemcpy2DToArrayAsync(dst array, wOffset usize, hOffset usize, src ptr, spitch usize, width usize, height usize, kind enum, stream stream) local(rowsToArray)
305 cudaMemcpy2DFromArray(dst ptr, dpitch usize, src array, wOffset usize, hOffset usize, width usize, height usize, kind enum) local(rowsFromArray)
306 cudaMemcpy2DFromArrayAsync(dst ptr, dpitch usize, src array, wOffset usize, hOffset usize, width usize, height usize, kind enum, stream stream) local(rowsFromArray)
307 cudaMemcpy2DArrayToArray(dst array, wOffsetDst usize, hOffsetDst usize, src array, wOffsetSrc usize, hOffsetSrc usize, width usize, height usize, kind enum) local(rowsBetweenArrays)
308 cudaMemcpyToArray(dst array, wOffset usize, hOffset usize, src ptr, count usize, kind enum) local(bytesToArray)
309 cudaMemcpyToArrayAsync(dst array, wOffset usize, hOffset usize, src ptr, count usize, kind enum, stream stream) local(bytesToArray)
310 cudaMemcpyFromArray(dst ptr, src array, wOffset usize, hOffset usize, count usize, kind enum) local(bytesFromArray)
311 cudaMemcpyFromArrayAsync(dst ptr, src array, wOffset usize, hOffset usize, count usize, kind enum, stream stream) local(bytesFromArray)
312 cudaMemcpyArrayToArray(dst array, wOffsetDst usize, hOffsetDst usize, src array, wOffsetSrc usize, hOffsetSrc usize, count usize, kind enum) local(bytesBetweenArrays)

# Textures and surfaces. Kernels use these numbers, so they are the real ones.
330 cudaCreateTextureObject(pTexObject out u64, pResDesc in cudaResourceDesc, pTexDesc in cudaTextureDesc, pResViewDesc in cudaResourceViewDesc) guest(widenResource)
331 cudaDestroyTextureObject(texObject u64)
332 cudaGetTextureObjectResourceDesc(pResDesc out cudaResourceDesc, texObject u64) guest(widenResource)
333 cudaGetTextureObjectTextureDesc(pTexDesc out cudaTextureDesc, texObject u64)
334 cudaGetTextureObjectResourceViewDesc(pResViewDesc out cudaResourceViewDesc, texObject u64)
335 cudaCreateSurfaceObject(pSurfObject out u64, pResDesc in cudaResourceDesc) guest(widenResource)
336 cudaDestroySurfaceObject(surfObject u64)
337 cudaGetSurfaceObjectResourceDesc(pResDesc out cudaResourceDesc, surfObject u64) guest(widenResource)

# More of streams
350 cudaStreamGetId(hStream stream, streamId out u64)
351 cudaStreamCopyAttributes(dst stream, src stream)
352 cudaStreamGetDevice(hStream stream, device out device) @12.8..
353 cudaStreamGetAttribute(hStream stream, attr enum, value_out inout u8[launchBytes(attr)])
354 cudaStreamSetAttribute(hStream stream, attr enum, value in u8[launchBytes(attr)])
355 cudaStreamAddCallback(stream stream, callback ptr, userData ptr, flags u32) local(addCallback)
356 cudaLaunchHostFunc(stream stream, fn callback, userData address) async work guest(launchHostFunction)

# More of kernels
370 cudaLaunchKernelExC(config ptr, func ptr, args ptr) local(launchConfigured)
371 cudaLaunchCooperativeKernel(func ptr, gridDim dim3, blockDim dim3, args ptr, sharedMem usize, stream stream) local(launchCooperative)
372 cudaFuncGetName(name ptr, func ptr) as(cuFuncGetName)
373 cudaFuncGetParamInfo(func ptr, paramIndex usize, paramOffset ptr, paramSize ptr) as(cuFuncGetParamInfo)
374 cudaFuncSetSharedMemConfig(func kernel, config enum)
375 cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize out usize, func kernel, numBlocks i32, blockSize i32) cached
376 cudaOccupancyMaxPotentialClusterSize(clusterSize out i32, func kernel, launchConfig in cudaLaunchConfig_t)
377 cudaOccupancyMaxActiveClusters(numClusters out i32, func kernel, launchConfig in cudaLaunchConfig_t)
378 cudaGetFuncBySymbol(functionPtr ptr, symbolPtr ptr) local(functionOf)
379 cudaGetKernel(kernelPtr ptr, entryFuncAddr ptr) local(kernelOf)
380 cudaKernelSetAttributeForDevice(kernel kernel, attr enum, value i32, device device) @12.8.. guest(setKernelAttribute)
381 cudaLibraryLoadFromFile(library ptr, fileName ptr, jitOptions ptr, jitOptionsValues ptr, numJitOptions u32, libraryOptions ptr, libraryOptionValues ptr, numLibraryOptions u32) @12.8.. local(loadLibraryFile)
382 cudaLibraryGetGlobal(dptr ptr, bytes ptr, library library, name ptr) @12.8.. together local(variable)
383 cudaLibraryGetManaged(dptr ptr, bytes ptr, library library, name ptr) @12.8.. together local(managedVariable)
384 cudaLibraryGetKernelCount(count out u32, lib library) @12.8..
385 cudaLibraryEnumerateKernels(kernels out kernel[numKernels], numKernels u32, lib library) @12.8..

# Capture
400 cudaStreamBeginCapture(stream stream, mode enum) together guest(beginCapture)
401 cudaStreamBeginCaptureToGraph(stream stream, graph graph, dependencies in node[numDependencies], dependencyData in cudaGraphEdgeData[numDependencies], numDependencies usize, mode enum) together guest(beginCapture)
402 cudaStreamEndCapture(stream stream, pGraph out graph) explains guest(endCapture)
403 cudaStreamIsCapturing(stream stream, pCaptureStatus out enum) guest(isCapturing)
404 cudaStreamGetCaptureInfo(stream stream, captureStatus_out ptr, id_out ptr, graph_out ptr, dependencies_out ptr, edgeData_out ptr, numDependencies_out ptr) @13.0.. local(captureInfo)
405 cudaStreamUpdateCaptureDependencies(stream stream, dependencies in node[numDependencies], dependencyData in cudaGraphEdgeData[numDependencies], numDependencies usize, flags u32) @13.0..
406 cudaThreadExchangeStreamCaptureMode(mode inout enum)

# Graphs
420 cudaGraphCreate(pGraph out graph, flags u32)
421 cudaGraphClone(pGraphClone out graph, originalGraph graph)
422 cudaGraphNodeFindInClone(pNode out node, originalNode node, clonedGraph graph)
423 cudaGraphNodeGetType(node node, pType out enum)
424 cudaGraphConditionalHandleCreate(pHandle_out out u64, graph graph, defaultLaunchValue u32, flags u32)
425 cudaGraphDestroy(graph free graph)
426 cudaGraphDestroyNode(node free node)
427 cudaGraphGetNodes(graph graph, nodes out node[numNodes], numNodes inout usize)
428 cudaGraphGetRootNodes(graph graph, pRootNodes out node[pNumRootNodes], pNumRootNodes inout usize)
429 cudaGraphGetEdges(graph graph, from out node[numEdges], to out node[numEdges], edgeData out cudaGraphEdgeData[numEdges], numEdges inout usize) @13.0..
430 cudaGraphNodeGetDependencies(node node, pDependencies out node[pNumDependencies], edgeData out cudaGraphEdgeData[pNumDependencies], pNumDependencies inout usize) @13.0..
431 cudaGraphNodeGetDependentNodes(node node, pDependentNodes out node[pNumDependentNodes], edgeData out cudaGraphEdgeData[pNumDependentNodes], pNumDependentNodes inout usize) @13.0..
432 cudaGraphAddDependencies(graph graph, from in node[numDependencies], to in node[numDependencies], edgeData in cudaGraphEdgeData[numDependencies], numDependencies usize) @13.0..
433 cudaGraphRemoveDependencies(graph graph, from in node[numDependencies], to in node[numDependencies], edgeData in cudaGraphEdgeData[numDependencies], numDependencies usize) @13.0..
434 cudaGraphDebugDotPrint(graph graph, path ptr, flags u32) local(drawGraph)
435 cudaDeviceGraphMemTrim(device device)
436 cudaDeviceGetGraphMemAttribute(device device, attr enum, value out u8[8])
437 cudaDeviceSetGraphMemAttribute(device device, attr enum, value in u8[8])
438 cudaUserObjectCreate(object_out out userObject, ptr address, destroy callback, initialRefcount u32, flags u32)
439 cudaUserObjectRetain(object userObject, count u32)
440 cudaUserObjectRelease(object userObject, count u32)
441 cudaGraphRetainUserObject(graph graph, object userObject, count u32, flags u32)
442 cudaGraphReleaseUserObject(graph graph, object userObject, count u32)

# Executable graphs
460 cudaGraphInstantiate(pGraphExec out exec, graph graph, flags u64)
461 cudaGraphInstantiateWithFlags(pGraphExec out exec, graph graph, flags u64)
462 cudaGraphExecGetFlags(graphExec exec, flags out u64)
463 cudaGraphNodeSetEnabled(hGraphExec exec, hNode node, isEnabled u32)
464 cudaGraphNodeGetEnabled(hGraphExec exec, hNode node, isEnabled out u32)
465 cudaGraphInstantiateWithParams(pGraphExec out exec, graph graph, instantiateParams inout cudaGraphInstantiateParams) explains
466 cudaGraphExecUpdate(hGraphExec exec, hGraph graph, resultInfo out cudaGraphExecUpdateResultInfo) explains
467 cudaGraphUpload(graphExec exec, stream stream) async work
468 cudaGraphLaunch(graphExec exec, stream stream) async work guest(launchGraph)
469 cudaGraphExecDestroy(graphExec free exec)

# Nodes of any type
480 cudaGraphAddNode(pGraphNode ptr, graph graph, pDependencies ptr, dependencyData ptr, numDependencies usize, nodeParams ptr) @13.0.. together local(addNode)
481 cudaGraphNodeSetParams(node node, nodeParams ptr) local(setNode)
482 cudaGraphExecNodeSetParams(graphExec exec, node node, nodeParams ptr) local(setNode)

# Kernel nodes
500 cudaGraphAddKernelNode(pGraphNode ptr, graph graph, pDependencies ptr, numDependencies usize, pNodeParams ptr) as(cuGraphAddKernelNode)
501 cudaGraphKernelNodeGetParams(node node, pNodeParams ptr) as(cuGraphKernelNodeGetParams)
502 cudaGraphKernelNodeSetParams(node node, pNodeParams ptr) as(cuGraphKernelNodeSetParams)
503 cudaGraphExecKernelNodeSetParams(hGraphExec exec, node node, pNodeParams ptr) as(cuGraphExecKernelNodeSetParams)
504 cudaGraphKernelNodeCopyAttributes(hDst node, hSrc node) @13.0..
505 cudaGraphKernelNodeGetAttribute(hNode node, attr enum, value_out inout u8[launchBytes(attr)])
506 cudaGraphKernelNodeSetAttribute(hNode node, attr enum, value in u8[launchBytes(attr)])

# Copy nodes
520 cudaGraphAddMemcpyNode(pGraphNode ptr, graph graph, pDependencies ptr, numDependencies usize, pCopyParams ptr) local(copyNode3D)
521 cudaGraphMemcpyNodeSetParams(node node, pNodeParams ptr) local(copyNode3D)
522 cudaGraphExecMemcpyNodeSetParams(hGraphExec exec, node node, pNodeParams ptr) local(copyNode3D)
523 cudaGraphAddMemcpyNode1D(pGraphNode ptr, graph graph, pDependencies ptr, numDependencies usize, dst ptr, src ptr, count usize, kind enum) local(copyNode1D)
524 cudaGraphMemcpyNodeSetParams1D(node node, dst ptr, src ptr, count usize, kind enum) local(copyNode1D)
525 cudaGraphExecMemcpyNodeSetParams1D(hGraphExec exec, node node, dst ptr, src ptr, count usize, kind enum) local(copyNode1D)
526 cudaGraphAddMemcpyNodeToSymbol(pGraphNode ptr, graph graph, pDependencies ptr, numDependencies usize, symbol ptr, src ptr, count usize, offset usize, kind enum) local(copyNodeToSymbol)
527 cudaGraphMemcpyNodeSetParamsToSymbol(node node, symbol ptr, src ptr, count usize, offset usize, kind enum) local(copyNodeToSymbol)
528 cudaGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec exec, node node, symbol ptr, src ptr, count usize, offset usize, kind enum) local(copyNodeToSymbol)
529 cudaGraphAddMemcpyNodeFromSymbol(pGraphNode ptr, graph graph, pDependencies ptr, numDependencies usize, dst ptr, symbol ptr, count usize, offset usize, kind enum) local(copyNodeFromSymbol)
530 cudaGraphMemcpyNodeSetParamsFromSymbol(node node, dst ptr, symbol ptr, count usize, offset usize, kind enum) local(copyNodeFromSymbol)
531 cudaGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec exec, node node, dst ptr, symbol ptr, count usize, offset usize, kind enum) local(copyNodeFromSymbol)
532 cudaGraphMemcpyNodeGetParams(node node, pNodeParams ptr) local(copyNodeParams)

# Other nodes
550 cudaGraphAddMemsetNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize, pMemsetParams in cudaMemsetParams)
551 cudaGraphAddHostNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize, pNodeParams in cudaHostNodeParams)
552 cudaGraphAddChildGraphNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize, childGraph graph)
553 cudaGraphAddEmptyNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize)
554 cudaGraphAddEventRecordNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize, event event)
555 cudaGraphAddEventWaitNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize, event event)
556 cudaGraphAddMemFreeNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize, dptr dev)
557 cudaGraphAddMemAllocNode(pGraphNode out node, graph graph, pDependencies in node[numDependencies], numDependencies usize, nodeParams inout cudaMemAllocNodeParams) together guest(addAllocationNode)
558 cudaGraphMemsetNodeGetParams(node node, pNodeParams out cudaMemsetParams)
559 cudaGraphMemsetNodeSetParams(node node, pNodeParams in cudaMemsetParams)
560 cudaGraphExecMemsetNodeSetParams(hGraphExec exec, node node, pNodeParams in cudaMemsetParams)
561 cudaGraphHostNodeGetParams(node node, pNodeParams out cudaHostNodeParams)
562 cudaGraphHostNodeSetParams(node node, pNodeParams in cudaHostNodeParams)
563 cudaGraphExecHostNodeSetParams(hGraphExec exec, node node, pNodeParams in cudaHostNodeParams)
564 cudaGraphChildGraphNodeGetGraph(node node, pGraph out graph)
565 cudaGraphExecChildGraphNodeSetParams(hGraphExec exec, node node, childGraph graph)
566 cudaGraphEventRecordNodeGetEvent(node node, event_out out event)
567 cudaGraphEventRecordNodeSetEvent(node node, event event)
568 cudaGraphExecEventRecordNodeSetEvent(hGraphExec exec, hNode node, event event)
569 cudaGraphEventWaitNodeGetEvent(node node, event_out out event)
570 cudaGraphEventWaitNodeSetEvent(node node, event event)
571 cudaGraphExecEventWaitNodeSetEvent(hGraphExec exec, hNode node, event event)
572 cudaGraphMemAllocNodeGetParams(node node, params_out out cudaMemAllocNodeParams)
573 cudaGraphMemFreeNodeGetParams(node node, dptr_out out u8[8])

# CUDA 12's forms. The driver has kept them, and so serves them on a host of either release.
600 cudaThreadExit() @..13.0 together local(reset)
601 cudaThreadSynchronize() @..13.0 local(synchronizeDevice)
602 cudaThreadSetLimit(limit enum, value usize) @..13.0 blocks renamed(cudaDeviceSetLimit)
603 cudaThreadGetLimit(pValue out usize, limit enum) @..13.0 renamed(cudaDeviceGetLimit)
604 cudaThreadGetCacheConfig(pCacheConfig out enum) @..13.0 renamed(cudaDeviceGetCacheConfig)
605 cudaThreadSetCacheConfig(cacheConfig enum) @..13.0 renamed(cudaDeviceSetCacheConfig)
606 cudaEventElapsedTime_v2(ms out f32, start event, end event) @12.8..13.0 blocks renamed(cudaEventElapsedTime)
607 cudaStreamGetCaptureInfo_v2(stream stream, captureStatus_out ptr, id_out ptr, graph_out ptr, dependencies_out ptr, numDependencies_out ptr) @..13.0 local(captureInfo)
608 cudaStreamGetCaptureInfo_v3(stream stream, captureStatus_out ptr, id_out ptr, graph_out ptr, dependencies_out ptr, edgeData_out ptr, numDependencies_out ptr) @..13.0 local(captureInfo)
609 cudaStreamUpdateCaptureDependencies(stream stream, dependencies ptr, numDependencies usize, flags u32) @..13.0 as(cuStreamUpdateCaptureDependencies)
610 cudaStreamUpdateCaptureDependencies_v2(stream stream, dependencies ptr, dependencyData ptr, numDependencies usize, flags u32) @..13.0 as(cuStreamUpdateCaptureDependencies_v2)
611 cudaMemcpyBatchAsync(dsts ptr, srcs ptr, sizes ptr, count usize, attrs ptr, attrsIdxs ptr, numAttrs usize, failIdx ptr, stream stream) @12.8..13.0 local(memcpyBatch)
612 cudaMemcpy3DBatchAsync(numOps usize, opList ptr, failIdx ptr, flags u64, stream stream) @12.8..13.0 local(memcpy3DBatch)
613 cudaMemPrefetchAsync(devPtr ptr, count usize, dstDevice i32, stream stream) @..13.0 hint local(prefetch)
614 cudaMemPrefetchAsync_v2(devPtr ptr, count usize, location cudaMemLocation, flags u32, stream stream) @..13.0 hint local(prefetch)
615 cudaMemAdvise(devPtr ptr, count usize, advice enum, device i32) @..13.0 hint local(advise)
616 cudaMemAdvise_v2(devPtr ptr, count usize, advice enum, location cudaMemLocation) @..13.0 hint local(advise)
617 cudaGraphKernelNodeCopyAttributes(hSrc node, hDst node) @..13.0
618 cudaGraphGetEdges(graph graph, from ptr, to ptr, numEdges ptr) @..13.0 as(cuGraphGetEdges)
619 cudaGraphGetEdges_v2(graph graph, from ptr, to ptr, edgeData ptr, numEdges ptr) @..13.0 as(cuGraphGetEdges_v2)
620 cudaGraphNodeGetDependencies(node node, pDependencies ptr, pNumDependencies ptr) @..13.0 as(cuGraphNodeGetDependencies)
621 cudaGraphNodeGetDependencies_v2(node node, pDependencies ptr, edgeData ptr, pNumDependencies ptr) @..13.0 as(cuGraphNodeGetDependencies_v2)
622 cudaGraphNodeGetDependentNodes(node node, pDependentNodes ptr, pNumDependentNodes ptr) @..13.0 as(cuGraphNodeGetDependentNodes)
623 cudaGraphNodeGetDependentNodes_v2(node node, pDependentNodes ptr, edgeData ptr, pNumDependentNodes ptr) @..13.0 as(cuGraphNodeGetDependentNodes_v2)
624 cudaGraphAddDependencies(graph graph, from ptr, to ptr, numDependencies usize) @..13.0 as(cuGraphAddDependencies)
625 cudaGraphAddDependencies_v2(graph graph, from ptr, to ptr, edgeData ptr, numDependencies usize) @..13.0 as(cuGraphAddDependencies_v2)
626 cudaGraphRemoveDependencies(graph graph, from ptr, to ptr, numDependencies usize) @..13.0 as(cuGraphRemoveDependencies)
627 cudaGraphRemoveDependencies_v2(graph graph, from ptr, to ptr, edgeData ptr, numDependencies usize) @..13.0 as(cuGraphRemoveDependencies_v2)
628 cudaGraphAddNode(pGraphNode ptr, graph graph, pDependencies ptr, numDependencies usize, nodeParams ptr) @..13.0 together local(addOlderNode)
629 cudaGraphAddNode_v2(pGraphNode ptr, graph graph, pDependencies ptr, dependencyData ptr, numDependencies usize, nodeParams ptr) @..13.0 together local(addNode)
