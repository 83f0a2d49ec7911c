interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nChoices: 0
      = Yusuf looked over his shoulder because he was being chased.; 1 = They had
      all set off in the wrong direction by mistake.; 2 = It was a race between rowing
      boats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: The statement says that Yusuf kept his back to
        the finish from the first second of the race to the last, and so did everyone
        that he beat. This implies that everyone started in the wrong direction, which
        is why they didn''t find it odd."}}],"created":1798213677,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":60,"prompt_tokens":903,"total_tokens":963,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-oGIqPOqpsbqzG0uWMOTIMjJUFhdlHJXC","timings":{"cache_n":805,"prompt_n":98,"prompt_ms":6756.305,"prompt_per_token_ms":68.94188775510204,"prompt_per_second":14.50496980228098,"predicted_n":60,"predicted_ms":10976.927,"predicted_per_token_ms":186.04961016949153,"predicted_per_second":5.374910482687914}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8e93a0693777d84bc7697cd20eee404e44d4b07a9346c4cab05b1764cf1e398f
  repeat: 0
version: 1
