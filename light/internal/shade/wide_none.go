//go:build purego || !amd64

package shade

func wideKernels() kernels { return plainKernels() }
