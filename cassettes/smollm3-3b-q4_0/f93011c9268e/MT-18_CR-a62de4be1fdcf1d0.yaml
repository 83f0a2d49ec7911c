interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      each concert, Amara tunes her trumpet with great care. Which of its strings
      should she tighten first?\nChoices: 0 = The thickest one, because it sets the
      pitch.; 1 = The middle one, to keep the tension even.; 2 = The thinnest one,
      because it slips the most.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: The thinnest string should be tightened first
        because it is more prone to slipping and affects the overall tuning of the
        trumpet. Tightening the thinnest string first ensures that the pitch is set
        correctly and evenly throughout the instrument."}}],"created":1798216661,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":55,"prompt_tokens":872,"total_tokens":927,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-HuM6rJunzINwYhHtq7CThjdUVFpWsXuz","timings":{"cache_n":788,"prompt_n":84,"prompt_ms":5306.993,"prompt_per_token_ms":63.1784880952381,"prompt_per_second":15.828172375580671,"predicted_n":55,"predicted_ms":9135.434,"predicted_per_token_ms":169.1747037037037,"predicted_per_second":5.911049217803993}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a62de4be1fdcf1d07075f8c0e5a29004774a74da36bee5dd2eaf7608b57906ce
  repeat: 0
version: 1
