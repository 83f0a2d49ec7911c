interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      express train leaves the rails at full speed and rolls over twice. Nobody calls
      for help, and five seconds later a boy has it running again. How?\nChoices:
      0 = It is part of the train set in his bedroom.; 1 = The train only wobbled
      and stayed on the track.; 2 = The rescue crew happened to be standing by.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        train left the rails, rolled over twice, and then was running again five seconds
        later. This suggests that the train was not actually off the rails but was
        performing a controlled maneuver. The only way this could happen is if the
        train was part of a model or a toy train set. The answer is 0"}}],"created":1798211518,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":64,"prompt_tokens":1038,"total_tokens":1102,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-fhr2bZuGGS8AEdvU5VvrqfxTofzs79d6","timings":{"cache_n":946,"prompt_n":92,"prompt_ms":5583.261,"prompt_per_token_ms":60.687619565217396,"prompt_per_second":16.477825414215815,"predicted_n":64,"predicted_ms":9938.73,"predicted_per_token_ms":157.75761904761904,"predicted_per_second":6.338838060798513}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3b79c4dca044eeb1cf5028e39b75dd8b8914564b0cfa06125f21ee0b6006e734
  repeat: 0
version: 1
