# Both services on an NVIDIA GPU. The host needs the NVIDIA Container Toolkit.
x-gpu: &gpu
  build: { target: gpu }
  environment: { LEAFSCOPE_DEVICE: cuda }
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  serve: { <<: *gpu, image: leafscope-serve-gpu, pull_policy: build }
  worker: { <<: *gpu, image: leafscope-worker-gpu, pull_policy: build }
