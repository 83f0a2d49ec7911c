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
        answer is 0\n\nExplanation: The question describes a train leaving the rails
        and rolling over twice. This implies that the train is not on a standard track,
        but rather on a different surface or in a different environment where it can
        roll over. The fact that nobody calls for help and a boy has it running again
        suggests that the boy is able to control the situation, possibly by being
        in a controlled environment, such as a toy train set. Therefore, the most
        plausible explanation is that the train is part of a train set in the boy''s
        bedroom."}}],"created":1798213825,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":113,"prompt_tokens":897,"total_tokens":1010,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-hoMDrazAIqIXuYz9n9Koz4kfxNsEsv4i","timings":{"cache_n":805,"prompt_n":92,"prompt_ms":5654.194,"prompt_per_token_ms":61.45863043478261,"prompt_per_second":16.27110778300143,"predicted_n":113,"predicted_ms":16912.674,"predicted_per_token_ms":151.00601785714284,"predicted_per_second":6.62225263728255}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 70b3743debfaf284959943a18e834854011c87af3ab61341b96b1b53c1508685
  repeat: 0
version: 1
