"""The image-text model: SigLIP 2, in 8-bit integers on a CPU and in half precision on CUDA."""
