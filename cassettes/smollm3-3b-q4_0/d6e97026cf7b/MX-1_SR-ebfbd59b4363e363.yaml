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
        answer is 1. The windows were on her computer screen. Wanda is cold, so she
        stays in her seat and shuts six windows, but since the windows are on her
        computer screen, they don''t actually move when she shuts them. The computer
        screen remains stationary, and the windows are part of the screen''s design,
        not physical panes that can be moved."}}],"created":1798276702,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":172,"total_tokens":249,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-7DIdFzwYg8YrHT8EcGcliWGWTn03dCf4","timings":{"cache_n":84,"prompt_n":88,"prompt_ms":10842.577,"prompt_per_token_ms":123.21110227272726,"prompt_per_second":8.116151722971393,"predicted_n":77,"predicted_ms":22893.705,"predicted_per_token_ms":301.2329605263158,"predicted_per_second":3.3196898448722036}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ebfbd59b4363e363f8c9a20ea7a24d100af945cdc73b15864b03ca2145493336
  repeat: 0
version: 1
