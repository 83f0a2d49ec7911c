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
        answer is 0\n\nExplanation: The question states that the train leaves the
        rails at full speed and rolls over twice. This implies that the train is not
        on the rails anymore, so the rescue crew cannot be standing by to help. The
        only plausible explanation is that the train is part of a toy set in the boy''s
        bedroom."}}],"created":1798215866,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":880,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-gQSv4eik6PSBuvjS8VgojSlV4H3Yroes","timings":{"cache_n":788,"prompt_n":92,"prompt_ms":5847.173,"prompt_per_token_ms":63.55622826086956,"prompt_per_second":15.734099196312474,"predicted_n":69,"predicted_ms":13923.191,"predicted_per_token_ms":204.75280882352942,"predicted_per_second":4.883937884641531}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 658c5a85aeb4b352d5794e5c2b314214b70b9bf604b0c32295b03d6deb36a446
  repeat: 0
version: 1
