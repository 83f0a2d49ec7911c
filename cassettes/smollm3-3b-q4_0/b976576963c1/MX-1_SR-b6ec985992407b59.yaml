interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Wanda
      is cold. She stays in her seat and shuts six windows, but not one pane in the
      room has moved. How is that possible?\nChoices: 0 = She pushed the panes shut
      with a long pole.; 1 = The windows were on her computer screen.; 2 = The wind
      blew all six panes open again.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: The puzzle states that Wanda stays in her seat
        and shuts six windows, but none of the panes have moved. The only way this
        can happen is if the windows were not actual physical windows but rather a
        representation on a computer screen or a virtual environment. Therefore, the
        wind blowing the panes open again is not possible if they were not real panes.
        The most plausible explanation is that the windows were on her computer screen,
        and she shut them there, so the panes didn''t move in reality."}}],"created":1798276808,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":112,"prompt_tokens":521,"total_tokens":633,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-orIghNoOfexihft8oEOt8yld1EXqCs7D","timings":{"cache_n":433,"prompt_n":88,"prompt_ms":3607.613,"prompt_per_token_ms":40.99560227272727,"prompt_per_second":24.392860320660784,"predicted_n":112,"predicted_ms":58091.665,"predicted_per_token_ms":523.3483333333334,"predicted_per_second":1.9107732580913284}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b6ec985992407b59c055fbcf2292bd13ab013e3afb44835d6a20a0e4240fed21
  repeat: 0
version: 1
