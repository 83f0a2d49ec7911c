interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Oona
      runs ten kilometres every morning with her eyes on the same poster the whole
      way. She never turns a corner, and she finishes exactly where she began. How?\nChoices:
      0 = She runs five kilometres out and five kilometres back.; 1 = She runs laps
      of the block where the poster hangs.; 2 = She runs on a treadmill.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the problem states she runs ten kilometres every morning.
        Choice 1 fails, because the problem does not mention a block with a poster.
        Choice 2 fits, because a treadmill allows her to run a set distance without
        turning a corner. The answer is 2"}}],"created":1798274639,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":1377,"total_tokens":1436,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-CoIugNaKbbCVs0ceRhuoifLAsMUBChWL","timings":{"cache_n":1287,"prompt_n":90,"prompt_ms":4867.721,"prompt_per_token_ms":54.085788888888885,"prompt_per_second":18.489145125614225,"predicted_n":59,"predicted_ms":37186.478,"predicted_per_token_ms":641.1461724137931,"predicted_per_second":1.559706729957056}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d06d4964b8366f90a8f95cbfe7563f2d567fbf0b03d479390e7b2816abee0ae0
  repeat: 0
version: 1
