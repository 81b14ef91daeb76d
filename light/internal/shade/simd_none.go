//go:build purego || !(amd64 || arm64)

package shade

func fastestKernels() kernels { return plainKernels() }
