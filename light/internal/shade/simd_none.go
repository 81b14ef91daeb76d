//go:build purego || !(amd64 || arm64)

package shade

func simdKernels() kernels { return plainKernels() }
