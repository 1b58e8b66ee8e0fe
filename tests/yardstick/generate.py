"""The workload of `bench delay`: for each line of input, GPT-2 generates as it does in models.py."""

import sys

import torch
import transformers

torch.manual_seed(0)
gpt2 = transformers.GPT2LMHeadModel(transformers.GPT2Config()).to("cuda", torch.half).eval()
prompt = torch.randint(50000, (1, 16)).cuda()

first = None
for _ in sys.stdin:
    tokens = gpt2.generate(prompt, max_new_tokens=32, min_new_tokens=32, do_sample=False, pad_token_id=0)
    total = tokens.sum().item()
    if first not in (None, total):
        sys.exit(f"the tokens add up to {total}, and the first time to {first}")
    first = total
    print("done", flush=True)
