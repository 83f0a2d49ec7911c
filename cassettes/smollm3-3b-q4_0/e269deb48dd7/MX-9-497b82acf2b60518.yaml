interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A painter
      makes a lifelike portrait of a girl of eight. It hangs untouched for thirty
      years. How old does the girl in the portrait look now?\nChoices: 0 = Thirty-eight.;
      1 = Thirty.; 2 = Twenty-two.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        question is asking how old the girl in the portrait looks now, given that
        the portrait has been untouched for thirty years. The key information here
        is that the portrait has been hanging for thirty years. The girl is eight
        years old in the portrait, but we need to consider how time affects her appearance.\n\nSince
        the portrait has been untouched for thirty years, we need to consider the
        aging process. However, the question is about how old the girl in the portrait
        looks now, not how old she actually is. The fact that the portrait has been
        untouched for thirty years doesn''t change the girl''s appearance in the portrait.
        The girl in the portrait is still eight years old, as the portrait hasn''t
        aged over time.\n\nSo, the correct answer is 1 = Thirty. This is because the
        question is a bit of a trick question. The girl in the portrait is still eight
        years old, so the answer is not related to the thirty years the portrait has
        been hanging. The answer choices provided are misleading, but the correct
        interpretation is that the girl in the portrait still looks eight years old.
        However, the given choices do not include this option. The closest option
        provided is 1 = Thirty, which is likely a misinterpretation of the question.
        But based on the given choices, the answer is 1 = Thirty."}}],"created":1798276496,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":267,"prompt_tokens":189,"total_tokens":456,"prompt_tokens_details":{"cached_tokens":60}},"id":"chatcmpl-ms67vnLUAdOYbPdMcsUoiPuCvXXnhqXx","timings":{"cache_n":60,"prompt_n":129,"prompt_ms":4082.294,"prompt_per_token_ms":31.64568992248062,"prompt_per_second":31.599879871464427,"predicted_n":267,"predicted_ms":80433.299,"predicted_per_token_ms":302.3808233082707,"predicted_per_second":3.3070880258187594}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 497b82acf2b6051822bb555a321536da51330f00a2cf37bdf844656f74a27367
  repeat: 0
version: 1
