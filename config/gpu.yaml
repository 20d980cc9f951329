# The GPU profile: `params_file:=gpu`. A node fails at start, with the cause, if it cannot have the GPU.
#
# The budget is worked out from the models' sizes, and has not been measured on a GPU.
#
#   SigLIP 2 base, half precision     0.8 GB
#   SmolLM2-360M, half precision      0.7 GB, and up to 0.2 GB of cached prompts
#   all-MiniLM-L6-v2                  0.1 GB
#   Whisper small                     0.5 GB
#   nli-deberta-v3-base               0.7 GB, only for a goal that has no recipe
#   CUDA itself, in three processes   1.2 GB
#   In all                            4.2 GB, so a 6 GB card is enough
#
# The vision and language models stay the defaults, since perception's calibration and the planner's probes are fitted
# to them.

/**/perception:
  ros__parameters:
    device: cuda
    model: google/siglip2-base-patch16-224

/**/planner:
  ros__parameters:
    device: cuda
    language_model: HuggingFaceTB/SmolLM2-360M-Instruct

/**/feedback:
  ros__parameters:
    # Whisper takes the GPU if CTranslate2 finds its CUDA libraries, and else the CPU.
    device: auto
    whisper_model: openai/whisper-small
